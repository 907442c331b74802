#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "gen/samples.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/level/clockwork.hpp"

namespace hollowrun::gen {
namespace {

using level::Mood;
using level::Moods;

Recipe in_mood(Mood mood) { return {.seed = "moody", .moods = Moods{}.with(mood)}; }

int count_of(level::Tile tile, const level::Level& level) {
  int count = 0;
  for_each_tile(level.tiles.bounds(), [&](TilePos at) { count += int{level.tiles[at] == tile}; });
  return count;
}

TEST(Moods, AboutHalfOfLevelsHaveOneAndOnlyHardOnesTwo) {
  for (const int difficulty : {5, 10}) {
    std::map<int, int> levels_with;
    Moods met;
    for_each_sample(Stage::maze, 300,
                    [&](const level::Level& level) {
                      ++levels_with[std::popcount(level.moods.bits)];
                      met.bits |= level.moods.bits;
                    },
                    {.difficulty = difficulty});
    EXPECT_NEAR(levels_with[0], 150, 25);
    EXPECT_EQ(levels_with[2] > 0, difficulty == 10);
    EXPECT_EQ(levels_with[3], 0);
    EXPECT_EQ(std::popcount(met.bits), level::kMoodKinds);
  }
}

TEST(Moods, EachMeetsGivenCountsAndSurvivesAMapAndAShareCode) {
  for (int index = 0; index < level::kMoodKinds; ++index) {
    Recipe recipe = in_mood(static_cast<Mood>(index));
    SCOPED_TRACE(name_of(static_cast<Mood>(index)));
    recipe.gems = 30;
    recipe.pits = 5;
    recipe.enemies = {{"hound", 4}};
    const level::Level level = made_up_to(Stage::tiles, recipe);
    EXPECT_EQ(level.moods, recipe.moods);
    EXPECT_EQ(level.gems.size(), 30U);
    EXPECT_EQ(level.pits.size(), 5U);
    EXPECT_EQ(std::ranges::count(level.enemies, "hound", &level::Spawn::kind), 4);
    EXPECT_EQ(formats::parse_level(formats::write_level(level), "map").moods, level.moods);
    EXPECT_EQ(formats::parse_share_code(formats::share_code(recipe)).moods, recipe.moods);
  }
}

TEST(Moods, FloodFrostBlackoutAndFeudChangeWhatIsBuilt) {
  const auto made = [](Mood mood) { return made_up_to(Stage::tiles, in_mood(mood)); };
  const level::Level plain = made_up_to(Stage::tiles, {.seed = "moody", .moods = Moods{}});
  const auto water_in = [](const level::Level& level) {
    return count_of(level::Tile::water, level) + count_of(level::Tile::deep_water, level);
  };
  const auto lamps_in = [](const level::Level& level) {
    return std::ranges::count(level.contraptions, level::ContraptionKind::lamp,
                              &level::Contraption::kind);
  };
  const auto kinds_in = [](const level::Level& level) {
    std::set<std::string> kinds;
    for (const level::Spawn& spawn : level.enemies) kinds.insert(spawn.kind);
    return kinds.size();
  };
  EXPECT_GT(water_in(made(Mood::flood)), 2 * water_in(plain));
  EXPECT_EQ(count_of(level::Tile::solid_ice, plain), 0);
  EXPECT_GT(count_of(level::Tile::solid_ice, made(Mood::frost)), 200);
  EXPECT_GT(lamps_in(made(Mood::blackout)), 2 * lamps_in(plain));
  EXPECT_GT(kinds_in(made(Mood::feud)), kinds_in(plain));
}

TEST(Moods, RubbleFallsOnlyWhileTheGroundShakes) {
  const level::Level level = made_up_to(Stage::tiles, in_mood(Mood::tremors));
  int harmful_ticks = 0;
  for (const level::Trap& trap : level.traps) {
    if (trap.kind != level::TrapKind::rubble) continue;
    for (int tick = 0; tick < level::kCycleTicks; ++tick) {
      if (pose_at(trap, tick).phase != level::TrapPhase::striking) continue;
      ++harmful_ticks;
      ASSERT_TRUE(is_quaking(level.moods, tick));
    }
  }
  EXPECT_GT(harmful_ticks, 0);
}

TEST(Moods, TheTutorialAndTheWardenHaveNone) {
  for (int index = 0; index < 10; ++index) {
    const std::string seed = std::to_string(index);
    EXPECT_FALSE(made_up_to(Stage::maze, {.seed = seed, .tutorial = true}).moods.any());
    EXPECT_FALSE(made_up_to(Stage::maze, {.seed = seed, .warden = true}).moods.any());
  }
}

}  // namespace
}  // namespace hollowrun::gen
