#include <gmock/gmock.h>

#include "audio/recorder.hpp"
#include "audio/shipped.hpp"
#include "hollowrun/formats/files.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"

namespace hollowrun::audio {
namespace {

namespace fs = std::filesystem;

constexpr double kHighestPeakDecibels = -3;
constexpr PerAlarm kThemeLufs{-22, -23.5, -20.5};
constexpr double kThemeToleranceDecibels = 2;

/// A few seconds from each part of the theme. `measure_sound` plays them whole.
Recording excerpts_of(const Score& score, sim::Alarm alarm) {
  constexpr int kExcerpts = 5;
  Recording sound;
  for (int index = 0; index < kExcerpts; ++index) {
    const float from = score.seconds * (static_cast<float>(index) + 0.1F) / kExcerpts;
    const Recording excerpt = record_theme(score, alarm, from, 3);
    sound.insert(sound.end(), excerpt.begin(), excerpt.end());
  }
  return sound;
}

TEST(Themes, AreEquallyLoudCentredAndWellShortOfClipping) {
  for (const auto& [name, score] : shipped().scores()) {
    for (const sim::Alarm alarm : alarms_of(score)) {
      SCOPED_TRACE(name + " " + std::string(kAlarmNames[static_cast<int>(alarm)]));
      const Levels levels = levels_of(excerpts_of(score, alarm));
      EXPECT_LT(levels.peak, kHighestPeakDecibels);
      EXPECT_NEAR(levels.loudness, kThemeLufs[static_cast<int>(alarm)], kThemeToleranceDecibels);
      EXPECT_NEAR(levels.balance, 0, 2);
    }
  }
}

/// The repeat must be like any other bar line: the same as if the piece were written out twice.
TEST(Themes, RepeatWithNoSeam) {
  for (const auto& [name, score] : shipped().scores()) {
    Score twice = score;
    twice.seconds *= 2;
    for (Part& part : twice.parts) {
      for (Note note : std::vector(part.notes)) {
        note.start_seconds += score.seconds;
        part.notes.push_back(note);
      }
    }
    // The offset keeps notes off the edges of blocks, where rounding could move them.
    const float from = score.seconds - 1.0003F;
    const Recording repeated = record_theme(score, sim::Alarm::calm, from, 1.1F);
    Recording difference = record_theme(twice, sim::Alarm::calm, from, 1.1F);
    for (std::size_t block = 0; block < repeated.size(); ++block) {
      add_scaled(difference[block].left, repeated[block].left, -1);
      add_scaled(difference[block].right, repeated[block].right, -1);
    }
    EXPECT_GT(peak_of(repeated), 0.05F) << name;
    EXPECT_LT(peak_of(difference), 1e-4F) << name;
  }
}

TEST(Themes, LastAMinuteOrMore) {
  for (const auto& [name, score] : shipped().scores()) EXPECT_GE(score.seconds, 60) << name;
}

TEST(Themes, EveryZoneHasItsOwnWithPartsForEachAlarm) {
  for (const auto& folder : fs::directory_iterator(support::assets_dir() / "zones")) {
    const std::string zone = formats::text_of(folder.path().filename());
    ASSERT_TRUE(shipped().scores().contains(zone)) << zone;
    const std::vector<Part>& parts = shipped().zone_theme(zone).parts;
    for (std::size_t alarm = 0; alarm < kAlarmNames.size(); ++alarm) {
      const auto plays = [&](const Part& part) { return part.gains[alarm] > 0; };
      EXPECT_THAT(std::count_if(parts.begin(), parts.end(), plays),
                  testing::AllOf(testing::Ge(4), testing::Lt(std::ssize(parts))))
          << zone << " " << kAlarmNames[alarm];
    }
  }
}

TEST(Effects, AreAudibleEndInSilenceAndDoNotClip) {
  for (const auto& [name, recipe] : shipped().recipes()) {
    if (name == name_of(sim::Event::Kind::noise)) continue;
    SCOPED_TRACE(name);
    const Recording sound = record_recipe(recipe);
    ASSERT_FALSE(sound.empty());
    const Levels levels = levels_of(sound);
    EXPECT_LT(levels.peak, kHighestPeakDecibels);
    EXPECT_THAT(levels.loudest_moment, testing::AllOf(testing::Gt(-42), testing::Lt(-14)));
    EXPECT_LT(std::abs(sound.front().left.front()), 0.01F);
    EXPECT_LT(std::abs(sound.back().left.back()), 1e-4F);
  }
}

class EditedAssets : public testing::Test {
 protected:
  EditedAssets() { fs::copy(support::assets_dir() / "audio", folder / "audio"); }
  auto loading() const {
    return [this] { const Library library(folder.path()); };
  }

  support::ScratchFolder folder;
};

TEST_F(EditedAssets, AMissingFileIsNamed) {
  fs::remove(folder / "audio/ending.score");
  EXPECT_THAT(loading(), support::Refuses("ending.score"));
}

TEST_F(EditedAssets, AMissingSoundIsNamed) {
  formats::write_file(folder / "audio/screens.sounds", "");
  EXPECT_THAT(loading(), support::Refuses("sound menu_move"));
}

TEST_F(EditedAssets, AFileSavedAsUtf16IsNamed) {
  formats::write_file(folder / "audio/city.score", std::string_view("\xff\xfe#\0", 4));
  EXPECT_THAT(loading(), support::Refuses("city.score: not plain text"));
}

TEST_F(EditedAssets, AZonesSoundsAreItsOwn) {
  for (const std::string zone : {"dune", "reef"}) {
    fs::create_directories(folder / "zones" / zone);
    formats::write_file(
        folder / "zones" / zone / "zone.sounds",
        "sound oud\n saw\nsound footstep\n noise\nsound " + zone + ".landed\n noise");
    formats::write_file(folder / "zones" / zone / "theme.score",
                        "part a oud\nsection s\nchords C\na c4\nform s");
  }
  const Library library(folder.path());
  for (const char* zone : {"dune", "reef"}) {
    EXPECT_EQ(library.zone_theme(zone).parts.at(0).instrument, library.variant(zone, "oud"));
    EXPECT_NE(library.variant(zone, "footstep"), nullptr);
    EXPECT_NE(library.variant(zone, "landed"), nullptr);
  }
}

TEST_F(EditedAssets, AZoneThatWouldLoseItsMusicToAThemeIsRefused) {
  fs::create_directories(folder / "zones/city");
  EXPECT_THAT(loading(), support::Refuses("cannot share its name with city.score"));
}

TEST_F(EditedAssets, ANewZoneNeedsOnlyItsFolder) {
  fs::create_directories(folder / "zones/desert");
  const Library without(folder.path());
  EXPECT_EQ(&without.zone_theme("desert"), &without.theme(Theme::island));

  formats::write_file(folder / "zones/desert/zone.sounds", "sound oud\n saw");
  const fs::path theme = folder / "zones/desert/theme.score";
  formats::write_file(theme, "part a oud\nsection s\nchords C\na c4\nform s");
  EXPECT_EQ(Library(folder.path()).zone_theme("desert").seconds, 2);

  formats::write_file(theme, "part a oud\nsection s\nchords C\na k4\nform s");
  EXPECT_THAT(loading(), support::Refuses(formats::text_of(theme.filename()) + ":4:"));
}

}  // namespace
}  // namespace hollowrun::audio
