#include <gmock/gmock.h>

#include <bit>
#include <map>

#include "gen/samples.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/sim/goals.hpp"
#include "hollowrun/sim/play.hpp"
#include "support/refuses.hpp"

namespace hollowrun::gen {
namespace {

using level::Goal;

TEST(Goals, BySeedEachComesAndNoneHasThreeLevelsInTen) {
  std::map<Goal, int> levels_with;
  for_each_sample(Stage::maze, 300, [&](const level::Level& level) { ++levels_with[level.goal]; });
  EXPECT_EQ(levels_with.size(), level::kGoalKinds);
  EXPECT_THAT(levels_with, testing::Each(testing::Pair(testing::_, testing::Lt(90))));
}

void expect_goal_kept(Goal goal, const level::Level& level) {
  EXPECT_EQ(level.goal, goal);
  EXPECT_EQ(level.objectives == 0, goal == Goal::keys);
  EXPECT_EQ(level.doors.size(), 3);
  EXPECT_EQ(level.gems.size(), 41);
  EXPECT_EQ(level.pits.size(), 7);
  EXPECT_EQ(std::ranges::count(level.enemies, "hound", &level::Spawn::kind), 4);
  EXPECT_TRUE(proof::solve(level));
  EXPECT_TRUE(formats::parse_level(formats::write_level(level), "a.tmj") == level);
}

TEST(Goals, EachMeetsGivenCountsIsWonUnhurtAndSurvivesAMapAndAShareCode) {
  for (int index = 0; index < level::kGoalKinds; ++index) {
    const auto goal = static_cast<Goal>(index);
    SCOPED_TRACE(name_of(goal));
    const Recipe recipe{
        .seed = "a", .goal = goal, .doors = 3, .gems = 41, .pits = 7, .enemies = {{"hound", 4}}};
    for_each_sample(
        Stage::tiles, 3, [&](const level::Level& level) { expect_goal_kept(goal, level); }, recipe);
    EXPECT_EQ(formats::parse_share_code(formats::share_code(recipe)).goal, goal);
  }
}

TEST(Goals, EachFitsTheSmallestLevel) {
  for (int index = 1; index < level::kGoalKinds; ++index) {
    const auto is_won = [](const level::Level& level) {
      EXPECT_NE(level.objectives, 0);
      EXPECT_TRUE(proof::solve(level));
    };
    for_each_sample(Stage::tiles, 5, is_won,
                    {.size = Size{3, 2}, .goal = static_cast<Goal>(index)});
  }
}

TEST(Goals, AThiefOrAnOutlawCarriesItsObjectiveAndCannotBeCountedOut) {
  for (const auto& one : {std::pair(Goal::thief, "thief"), std::pair(Goal::bounty, "outlaw")}) {
    const auto carries_it = [&](const level::Level& level) {
      const auto quarry = std::ranges::find(level.enemies, one.second, &level::Spawn::kind);
      ASSERT_NE(quarry, level.enemies.end());
      EXPECT_EQ(quarry->carries, std::countr_zero(level.objectives));
    };
    for_each_sample(Stage::things, 10, carries_it, {.goal = one.first});
    EXPECT_THAT(
        [&] {
          made_up_to(Stage::things, {.seed = "a", .goal = one.first, .enemies = {{one.second, 0}}});
        },
        support::Refuses("needs its hunter"));
  }
}

TEST(Goals, AHeistAndAnEscapeEndWhereTheyBeganAndTurnFarBelowBehindADoor) {
  for (const Goal goal : {Goal::heist, Goal::escape}) {
    const auto check = [](const level::Level& level) {
      EXPECT_LT(magnitude(level.exit.x - level.start.x), 20);
      EXPECT_GT(level.keys.back().at.y, level.tiles.height() / 2);
      EXPECT_FALSE(level.doors.empty());
    };
    for_each_sample(Stage::things, 30, check, {.goal = goal});
  }
}

/// Plays the solver's route from a lantern, against a tide that has two ticks for each of its own.
bool escapes_at_half_pace(level::Level level, TilePos lantern) {
  level.start = lantern;
  level.doors.clear();
  level.traps.clear();
  level.keys = {{std::countr_zero(level.objectives), lantern}};
  const sim::World world(level);
  const std::optional<proof::Solution> solution = proof::solve(world);
  if (!solution) return false;
  sim::State state = begin(world);
  sim::Events events;
  for (const physics::Buttons buttons : solution->buttons) {
    step(state, world, buttons, events);
    mime_goal(state, world, events);
  }
  return state.outcome == sim::Outcome::won && state.tally.damage == 0;
}

TEST(Goals, FromEveryLanternOfAnEscapeHalfThePaceIsEnough) {
  const auto check = [](const level::Level& level) {
    for (const TilePos lantern : level.lanterns)
      EXPECT_TRUE(escapes_at_half_pace(level, lantern)) << lantern.x << "," << lantern.y;
  };
  for_each_sample(Stage::tiles, 5, check, {.goal = Goal::escape});
}

}  // namespace
}  // namespace hollowrun::gen
