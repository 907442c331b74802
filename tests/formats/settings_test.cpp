#include "hollowrun/formats/settings.hpp"

#include <gmock/gmock.h>

#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/best_times.hpp"
#include "support/refuses.hpp"

namespace hollowrun::formats {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Control key_named(std::string_view name) { return control_named(Device::keyboard, name).value(); }

TEST(Settings, ComeBackAsTheyWereWritten) {
  Settings settings{.music = 0, .fullscreen = true, .text_size = 150, .game_speed = 50};
  settings.bindings.rebind(Action::jump, key_named("key_100"));
  settings.bindings.rebind(Action::map, *control_named(Device::pad, "right_stick_up"));
  const SettingsReading reading = parse_settings(settings_text(settings));
  EXPECT_THAT(reading.complaints, IsEmpty());
  EXPECT_EQ(reading.settings, settings);
}

TEST(Settings, ABadValueIsNamedAndTheRestAreKept) {
  for (const std::string bad : {"900", "-1", "\"loud\"", "loud", "50%", "[", "", "\"half"}) {
    const SettingsReading reading = parse_settings("shake = 10\nmusic = " + bad +
                                                   "\neffects = 20\n[keyboard]\njump = [\"q\"]\n");
    EXPECT_THAT(reading.complaints, ElementsAre(AllOf(HasSubstr("music"), HasSubstr(":2:"))));
    Settings expected{.effects = 20, .shake = 10};
    expected.bindings.set(Action::jump, {key_named("q")});
    EXPECT_EQ(reading.settings, expected) << bad;
  }
}

TEST(Settings, ABadBindingLeavesItsDefault) {
  for (const std::string bad : {"[]", "[\"spacebar\"]", "44", "[\"key_512\"]", "space"}) {
    const SettingsReading reading = parse_settings("[keyboard]\njump = " + bad);
    EXPECT_THAT(reading.complaints, ElementsAre(HasSubstr("jump")));
    EXPECT_EQ(reading.settings, Settings{}) << bad;
  }
}

TEST(Settings, AMisspeltNameIsReported) {
  EXPECT_THAT(parse_settings("musik = 3").complaints, ElementsAre(HasSubstr("musik")));
}

TEST(Settings, ReadAsPeopleTypeThem) {
  const SettingsReading reading = parse_settings(
      "\xEF\xBB\xBFmusic\t=\t30\r\nshake = 1\r\n[keyboard]\r\nsneak = 'Left Ctrl'\r\n"
      "no_damage = true\r\nshake = 40");
  EXPECT_THAT(reading.complaints, IsEmpty());
  Settings expected{.music = 30, .shake = 40, .no_damage = true};
  expected.bindings.set(Action::sneak, {key_named("left_ctrl")});
  EXPECT_EQ(reading.settings, expected);
}

TEST(Settings, ReadAlikeHoweverTheyWereSavedEvenBesideASlip) {
  Settings expected{.music = 30};
  expected.bindings.set(Action::jump, {key_named("q"), key_named("e")});
  for (const std::string text :
       {"# mine\rmusic = 30\r[keyboard]\rjump = ['q', 'e']\r",
        "\ufeff[Keyboard]\nJump = ['Q ', 'e']\nMUSIC = 30\n",
        "music\u00a0=\u00a030 # Lautst\xe4rke\n\u00a0[keyboard]\njump = ['q', 'e']\n",
        "music = 30\n[keyboard] # it's mine\njump = [ # [two]\n  'q',\n  'e',\n]\n"}) {
    EXPECT_THAT(parse_settings(text).complaints, IsEmpty()) << text;
    EXPECT_EQ(parse_settings(text).settings, expected) << text;
    const SettingsReading slipped = parse_settings(text + "shake = lots");
    EXPECT_THAT(slipped.complaints, ElementsAre(HasSubstr("shake = lots"))) << text;
    EXPECT_EQ(slipped.settings, expected) << text;
  }
}

TEST(Settings, AnEditChangesOnlyWhatItMust) {
  const auto edited = [](std::string_view text) {
    Settings settings = parse_settings(text).settings;
    settings.music = 10;
    settings.bindings.set(Action::jump, {key_named("q")});
    return edited_settings_text(text, settings).value_or("nothing");
  };
  EXPECT_EQ(edited("# mine\r\nmusic=40 # quiet\r\nshake = lots\r\n[pad]\r\njump = 'y'\r\n"
                   "[keyboard]\r\n jump = 'e'#é"),
            "# mine\r\nmusic=10 # quiet\r\nshake = lots\r\n[pad]\r\njump = 'y'\r\n"
            "[keyboard]\r\n jump = [\"q\"]#é");
  EXPECT_EQ(edited("\ufeffmusic = 400\n[keyboard]\njump = [\n 'e', # near\n]\n"),
            "\ufeff# music = 400\nmusic = 10\n[keyboard]\n# jump = [\n#  'e', # near\n# ]\n"
            "jump = [\"q\"]\n");
  EXPECT_EQ(edited("shake = 5\r\r[keyboard]\r\r# pads\r[pad]"),
            "shake = 5\rmusic = 10\r\r[keyboard]\rjump = [\"q\"]\r\r# pads\r[pad]");
  EXPECT_EQ(edited("# empty"), "music = 10\n# empty\n[keyboard]\njump = [\"q\"]\n");
  EXPECT_EQ(edited(std::string(kMostSettingsBytes, '#')), "nothing");
}

TEST(Settings, ALaterReleasesFileIsEditedButNeverReplaced) {
  const std::string later = "version = 2\nmusic = 5\n[ghosts]\nshown = true\n";
  EXPECT_EQ(edited_settings_text(later, {.music = 7}),
            "version = 2\nmusic = 7\n[ghosts]\nshown = true\n");
  EXPECT_THAT([&] { edited_settings_text(later + std::string(kMostSettingsBytes, '#'), {}); },
              support::Refuses("settings.toml is from a later release"));
}

TEST(Bindings, TakingAnActionsOnlyControlSwapsThem) {
  Bindings bindings;
  bindings.rebind(Action::jump, key_named("o"));
  EXPECT_THAT(bindings.of(Action::jump, Device::keyboard),
              ElementsAre(key_named("o"), key_named("z")));
  EXPECT_THAT(bindings.of(Action::mind, Device::keyboard), ElementsAre(key_named("space")));
}

TEST(Bindings, NoRebindingLeavesAnActionBareOrTwoOnOneControl) {
  Random random(1);
  Bindings bindings;
  for (int round = 0; round < 2000; ++round) {
    const Device device = random.pick(kDevices);
    const Action rebound = random.pick(kEveryAction);
    bindings.rebind(rebound, {device, random.between(4, 12)});
    for (const Action action : kEveryAction) {
      ASSERT_FALSE(bindings.of(action, device).empty());
      for (const Action other : kEveryAction) {
        ASSERT_FALSE(compete(action, other) &&
                     bindings.binds(other, bindings.of(action, device)[0]));
      }
    }
  }
}

TEST(BestTimes, ComeBackAsTheyWereWritten) {
  const BestTimes times{{{"2027-01-31"}, 5210}, {{"2027-01-31", 1}, 7}, {{"2027-02-01", 9}, 99}};
  const BestTimesReading reading = parse_best_times(best_times_text(times));
  EXPECT_EQ(reading.times, times);
  EXPECT_THAT(reading.complaints, IsEmpty());
}

TEST(BestTimes, ThoseOfVersionOneAreTheFirstGenerators) {
  const BestTimesReading reading =
      parse_best_times("version = 1\n\n[ticks]\n\"2027-01-31\" = 5210\n\"2027-02-01\" = 99\n");
  EXPECT_EQ(reading.times, (BestTimes{{{"2027-01-31", 1}, 5210}, {{"2027-02-01", 1}, 99}}));
  EXPECT_THAT(reading.complaints, IsEmpty());
}

TEST(BestTimes, ABadLineIsNamedAndTheRestAreKept) {
  std::string deep_key;
  while (deep_key.size() < 80'000) deep_key += "a.";
  for (const std::string& bad : std::vector<std::string>{
           "2027-01-02 = fast", "2027-01-02 = 'fast'", "2027-01-02 = 0", "2027-01-02 = [",
           "<<<<<<<", "\"2027-01-02 = 5", "\xff\xfe", std::string(3, '\0'), deep_key + "a = 1"}) {
    const BestTimesReading reading = parse_best_times(
        "\ufeffversion = 2\r\n[generator-2]\r\n2027-01-01 = 10\r\n" + bad + "\r\n2027-01-03 = 30");
    EXPECT_EQ(reading.times, (BestTimes{{{"2027-01-01", 2}, 10}, {{"2027-01-03", 2}, 30}}));
    EXPECT_THAT(reading.complaints, ElementsAre(HasSubstr("best-times.toml:4:")));
  }
}

TEST(BestTimes, OfTwoForOneDayTheFasterCounts) {
  EXPECT_EQ(parse_best_times("[generator-2]\n2027-01-01 = 10\n2027-01-01 = 20").times,
            (BestTimes{{{"2027-01-01", 2}, 10}}));
}

TEST(BestTimes, ALaterReleasesFileIsRefusedEvenIfItIsDamaged) {
  for (const char* text : {"version = 3\n[[runs]]\nticks = 5", "oops\r Version=3 # new\r[ticks"}) {
    EXPECT_THAT([&] { parse_best_times(text); }, support::Refuses("from a later release"));
  }
}

}  // namespace
}  // namespace hollowrun::formats
