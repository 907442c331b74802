#include <gmock/gmock.h>

#include "driver.hpp"
#include "hollowrun/bots/bot.hpp"
#include "hollowrun/formats/best_times.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/input/devices.hpp"
#include "quick/quick_play.hpp"
#include "support/disk_faults.hpp"
#include "support/events.hpp"
#include "support/process.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kDay = "2027-01-31";

class Menus : public testing::Test, public Driver {
 protected:
  /// SDL keeps a clipboard even for the video driver that shows nothing.
  static void SetUpTestSuite() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_InitSubSystem(SDL_INIT_VIDEO);
  }
  static void TearDownTestSuite() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

  void type_into(std::string_view label, const std::string& text) {
    choose(label);
    game().tick({.typed = text});
    tap(Action::confirm);
  }

  void win() {
    PlayScreen& level = play();
    bots::Bot bot(level.world(), bots::Bot::Style::runner);
    while (level.state().outcome != sim::Outcome::won && level.state().tick < seconds(1800)) {
      game().tick(level.listening() ? input::Intent::holding(bot.play(level.state()))
                                    : input::Intent{});
    }
    wait_for("results");
  }

  /// Sweeps the mouse down the screen at `x` until the item has the focus.
  input::Pointer point_at(std::string_view label, float x) {
    run(seconds(1));
    game().draw();
    input::Pointer pointer{.x = x, .moved = true};
    for (; pointer.y < 1; pointer.y += 0.01F) {
      game().tick({.pointer = pointer});
      if (menu().page().items[menu().focus()].label == label) break;
    }
    pointer.y += 0.02F;
    return pointer;
  }

  void click(input::Pointer pointer, int ticks = 1) {
    pointer.clicked = pointer.held = true;
    for (; ticks > 0; --ticks, pointer.clicked = false) game().tick({.pointer = pointer});
  }

  std::string user_text(std::string_view name) const {
    return formats::read_file(user_folder() / name, formats::kMebibyte);
  }
};

TEST_F(Menus, OnePressOfEnterStartsAFreshLevelEachTime) {
  std::vector<std::string> seeds;
  for (int round = 0; round < 2; ++round, restart()) {
    tap_key(SDL_SCANCODE_RETURN);
    wait_for("play");
    seeds.push_back(play().world().level().seed);
  }
  EXPECT_NE(seeds[0], seeds[1]);
}

TEST_F(Menus, ACustomLevelIsAsAskedAndItsShareCodeGivesItAgain) {
  choose("Custom level");
  type_into("Seed", "Grüße {0} %s");
  focus("Zone");
  tap(Action::right);
  type_into("Width", "9");
  type_into("Height", "5");
  choose("Moves");
  choose("Wall kick");
  tap(Action::back);
  choose("Counts");
  type_into("Gems", "17");
  type_into("Hound", "2");
  tap(Action::back);
  choose("Play");
  wait_for("play");
  const level::Level made = play().world().level();
  EXPECT_EQ(made.seed, "Grüße {0} %s");
  EXPECT_EQ(made.zone, game().zones()[1].name);
  EXPECT_EQ(made.gems.size(), 17);
  EXPECT_EQ(made.moves, (level::Moves{.slide = true, .glide = true}));
  EXPECT_EQ(std::ranges::count(made.enemies, "hound", &level::Spawn::kind), 2);

  tap(Action::pause);
  choose("Copy the share code");
  restart();
  game().tick({.paste = true});
  tap(Action::confirm);
  wait_for("play");
  EXPECT_TRUE(play().world().level() == made);
}

TEST_F(Menus, AnImpossibleRecipeIsRefusedWithItsReason) {
  choose("Custom level");
  type_into("Width", "3");
  type_into("Height", "2");
  choose("Counts");
  type_into("Doors", "6");
  tap(Action::back);
  choose("Play");
  EXPECT_EQ(screen(), "custom");
  EXPECT_THAT(item("Play").help, HasSubstr("door"));
}

TEST_F(Menus, MistypedTextIsKeptToBeCorrected) {
  type_into("Share code", "nonsense");
  EXPECT_EQ(screen(), "text");
  EXPECT_EQ(menu().page().items[0].label, "nonsense");
}

TEST_F(Menus, AHugeLevelCanBeCancelled) {
  choose("Custom level");
  type_into("Width", "128");
  type_into("Height", "128");
  choose("Play");
  EXPECT_EQ(screen(), "loading");
  tap(Action::back);
  EXPECT_EQ(screen(), "custom");
}

TEST_F(Menus, TheDailyLevelKeepsTheBestTimeAndACopyOfADamagedFile) {
  formats::write_file(user_folder() / "best-times.toml", "[ticks");
  play_daily(game(), kDay);
  wait_for("play");
  const sim::State& state = play().state();
  win();
  EXPECT_EQ(best_daily_time(game(), kDay), state.tick);
  EXPECT_EQ(user_text("best-times.toml.old-1"), "[ticks");
}

TEST_F(Menus, ASlowerDailyTimeReplacesNothingEvenBesideABadLine) {
  const std::string text = formats::best_times_text({{{kDay}, 60}}) + "oops\n";
  formats::write_file(user_folder() / "best-times.toml", text);
  play_daily(game(), kDay);
  wait_for("play");
  win();
  EXPECT_EQ(user_text("best-times.toml"), text);
  EXPECT_EQ(best_daily_time(game(), kDay), 60);
}

TEST_F(Menus, AnEarlierGeneratorsDailyTimeIsKeptButIsNotTheOneToBeat) {
  formats::write_file(user_folder() / "best-times.toml", "version = 1\n[ticks]\n2027-01-31 = 60");
  EXPECT_FALSE(best_daily_time(game(), kDay));
  play_daily(game(), kDay);
  wait_for("play");
  win();
  EXPECT_EQ(formats::parse_best_times(user_text("best-times.toml")).times,
            (formats::BestTimes{{{kDay, 1}, 60}, {{kDay}, best_daily_time(game(), kDay).value()}}));
}

TEST_F(Menus, ALaterReleasesBestTimesAreLeftAlone) {
  formats::write_file(user_folder() / "best-times.toml", "version = 99");
  play_daily(game(), kDay);
  wait_for("play");
  win();
  EXPECT_EQ(user_text("best-times.toml"), "version = 99");
}

TEST_F(Menus, TheTitleShowsTodaysBestTime) {
  std::string day;
  do {  // Again if midnight passed.
    day = todays_date();
    formats::write_file(user_folder() / "best-times.toml",
                        formats::best_times_text({{{day}, 600}}));
    restart();
  } while (day != todays_date());
  EXPECT_THAT(item("Daily level").value, HasSubstr("Best 0:10"));
}

TEST_F(Menus, AnAssistUsedForAMomentKeepsADailyTimeOffTheRecord) {
  for (const formats::Settings& assisted :
       {formats::Settings{.game_speed = 50}, {.no_damage = true}, {.show_way = true}}) {
    play_daily(game(), kDay);
    wait_for("play");
    game().change_settings([&](formats::Settings& settings) { settings = assisted; });
    run();
    game().change_settings([](formats::Settings& settings) { settings = {}; });
    win();
    EXPECT_FALSE(best_daily_time(game(), kDay));
  }
}

TEST_F(Menus, OptionsAreRememberedAndSoIsAnEditMadeMeanwhile) {
  choose("Options");
  tap(Action::left);
  restart();
  EXPECT_EQ(game().settings().volume, formats::Settings{}.volume - 10);

  formats::write_file(user_folder() / "settings.toml", "shake = 20");
  choose("Options");
  choose("Flashes");
  restart();
  EXPECT_EQ(game().settings(), (formats::Settings{.shake = 20, .flashes = false}));
}

TEST_F(Menus, ASettingsFileThatIsNotTextIsCopiedBeforeItIsReplaced) {
  const std::string utf16{'\xff', '\xfe', '#', '\0'};
  formats::write_file(user_folder() / "settings.toml", utf16);
  restart();
  EXPECT_THAT(game().notices(), ElementsAre(HasSubstr("save it as UTF-8")));
  choose("Options");
  tap(Action::left);
  restart();
  EXPECT_EQ(user_text("settings.toml.old-1"), utf16);
}

TEST_F(Menus, NoStepOfABurstOfChangesIsLost) {
  for (int step = 0; step < 90; ++step) {
    game().change_settings([](formats::Settings& settings) { --settings.music; });
  }
  restart();
  EXPECT_EQ(game().settings().music, 10);
}

TEST_F(Menus, AnOptionThatCouldNotBeSavedIsToldOfAndTriedAgainAtTheEnd) {
  choose("Options");
  {
    const support::ReadOnlyFolder read_only(user_folder());
    tap(Action::left);
    ASSERT_TRUE(support::eventually([&] {
      run();
      return !game().notices().empty();
    }));
    EXPECT_THAT(game().notices(), ElementsAre(HasSubstr("options are not saved")));
  }
  restart();
  EXPECT_EQ(game().settings().volume, formats::Settings{}.volume - 10);
}

TEST_F(Menus, AFieldShowsWhatIsBeingComposedAndKeepsOnlyWhatIsTyped) {
  choose("Custom level");
  choose("Seed");
  game().tick({.typed = "ab"});
  run(seconds(1));
  game().tick({.composing = "cd"});
  EXPECT_EQ(menu().page().items[0].composing, "cd");
  tap(Action::confirm);
  EXPECT_EQ(item("Seed").value, "ab");
}

TEST_F(Menus, NoTextOfThePlayersSpillsOutOfAPanel) {
  const auto picture_of = [&](const std::string& text) {
    render::MenuView view{
        .place = render::MenuPlace::left,
        .title = text,
        .text = {text},
        .facts = {{"Seed", text}},
        .rows = {{"Seed", text, {}, true}, {.label = text, .composing = text}, {text, text}},
        .help = text};
    canvas().clear(render::kBlack);
    render::MenuPainter().draw(game().widgets(), game().art(), view);
    return canvas().snapshot();
  };
  std::string lines;
  while (lines.size() < 200) lines += "a\n";
  for (const std::string& text : {lines, std::string(200, 'W'), std::string(100'000, 'W')}) {
    const render::Image picture = picture_of(text);
    // Nothing but the panel and its rim is drawn, so what is not black fills one rectangle.
    const int middle_y = picture.height() / 2;
    const auto is_drawn = [&](int x, int y) { return picture.at(x, y) != render::kBlack; };
    int right = picture.width() - 1;
    while (!is_drawn(right, middle_y)) --right;
    int strays = 0;
    for_each_tile(picture.bounds(), [&](TilePos at) {
      strays += int{is_drawn(at.x, at.y) && (at.x > right || !is_drawn(right - 12, at.y))};
    });
    EXPECT_EQ(strays, 0) << text.substr(0, 4);
    EXPECT_LT(right, picture.width() / 2);
    EXPECT_FALSE(is_drawn(right - 12, 0));
  }
}

TEST_F(Menus, AKeyCanBeReboundAndReset) {
  choose("Options");
  choose("Controls");
  choose("Keyboard");
  choose("Jump");
  tap_key(SDL_SCANCODE_ESCAPE);
  EXPECT_THAT(game().notices(), ElementsAre("Pause is now P"));
  restart();
  EXPECT_EQ(game().devices().prompt(Action::jump, input::Mode::play), "Esc");

  choose("Options");
  choose("Controls");
  choose("Reset");
  choose("Reset");
  EXPECT_EQ(game().settings(), formats::Settings{});
}

TEST_F(Menus, WaitingCancelsARebinding) {
  choose("Options");
  choose("Controls");
  choose("Pad");
  choose("Jump");
  wait_for("bindings");
  EXPECT_EQ(game().settings(), formats::Settings{});
}

TEST_F(Menus, TheMouseChoosesDragsAndSteps) {
  click(point_at("Options", 0.2F));
  click(point_at("Effects", 0.52F), 20);
  EXPECT_LT(game().settings().effects, 20);
  click(point_at("Text size", 0.7F));
  EXPECT_EQ(game().settings().text_size, 110);
  click(point_at("Back", 0.5F));
  EXPECT_EQ(screen(), "title");
}

class PadAlone : public Menus {
 protected:
  void settle() {
    support::pump_events(game());
    run();
  }
  void press(SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
      pad.set(button, down);
      settle();
    }
  }
  void flick(SDL_GameControllerAxis axis, Sint16 value, int times = 1) {
    for (int half = 0; half < 2 * times; ++half) {
      pad.push(axis, half % 2 == 0 ? value : 0);
      settle();
    }
  }

  support::VirtualPad pad;
};

TEST_F(PadAlone, SpellsASeedPlaysAndPausesWhenPulledOut) {
  settle();
  flick(SDL_CONTROLLER_AXIS_LEFTY, 30000, 4);
  press(SDL_CONTROLLER_BUTTON_A);
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  press(SDL_CONTROLLER_BUTTON_A);
  flick(SDL_CONTROLLER_AXIS_LEFTX, -30000, 30);
  flick(SDL_CONTROLLER_AXIS_LEFTX, 30000, 2);
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  press(SDL_CONTROLLER_BUTTON_A);
  press(SDL_CONTROLLER_BUTTON_DPAD_UP);
  press(SDL_CONTROLLER_BUTTON_A);
  wait_for("play");
  EXPECT_EQ(play().world().level().seed, "ab");
  EXPECT_EQ(game().prompt(Action::pause), "Start");

  pad.unplug();
  settle();
  EXPECT_EQ(screen(), "pause");
}

TEST_F(PadAlone, RumblesWhenHurt) {
  settle();
  play_sketch(R"(
      ##########
      #........#
      #........#
      #........#
      #.S....X.#
      ####^^####
      ##########)");
  pad.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
  while (play().state().tally.damage == 0) settle();
  EXPECT_GT(pad.rumble(), 0);
}

TEST(EveryScreen, CoversTheWholeWindowAtAnyShapeWithTheLargestText) {
  constexpr render::Colour kUnpainted = render::rgb(0xff00ff);
  for (const TilePos size : {TilePos{480, 360}, {840, 360}, {1280, 360}, {360, 640}}) {
    Driver driver(1, size.x, size.y);
    driver.game().change_settings([](formats::Settings& settings) { settings.text_size = 150; });
    const auto check = [&] {
      driver.run(20);
      driver.canvas().clear(kUnpainted);
      driver.game().draw();
      EXPECT_EQ(std::ranges::count(driver.canvas().snapshot().pixels(), pixel_of(kUnpainted)), 0)
          << driver.screen() << " at " << size.x << "x" << size.y;
    };
    check();
    driver.play_sketch("#####\n#...#\n#...#\n#S.X#\n#####");
    check();
  }
}

}  // namespace
}  // namespace hollowrun::app
