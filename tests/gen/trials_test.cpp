#include <gmock/gmock.h>

#include "gen/samples.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/sim/play.hpp"
#include "trials/routes.hpp"

namespace hollowrun::gen {
namespace {

using level::Level;
using level::Trial;
using testing::AllOf;
using testing::Ge;
using testing::Le;

template <typename List, typename Where = std::identity>
int count_in(TileRect area, const List& list, Where where = {}) {
  return static_cast<int>(std::ranges::count_if(
      list, [&](TilePos at) { return area.contains(at); }, where));
}

void expect_only_a_prize_in(const Trial& trial, const Level& level) {
  EXPECT_THAT(count_in(trial.area, level.gems), AllOf(Ge(6), Le(10)));
  EXPECT_EQ(count_in(trial.area, level.pits,
                     [](TileRect pit) {
                       return TilePos{pit.x, pit.y};
                     }),
            1);
  EXPECT_EQ(count_in(trial.area, level.enemies, &level::Spawn::at), 0);
  EXPECT_EQ(count_in(trial.area, level.traps, &level::Trap::at), 0);
  EXPECT_EQ(count_in(trial.area, level.keys, &level::Key::at), 0);
  EXPECT_EQ(count_in(trial.area, level.lanterns), 0);
  for_each_tile(trial.area, [&](TilePos at) { EXPECT_NE(level.tile(at), level::Tile::platform); });
}

TEST(Trials, MostLevelsHaveOneOrTwoThatHoldOnlyAPrize) {
  int with_trials = 0;
  for_each_sample(Stage::proof, 50, [&](const Level& level) {
    with_trials += int{!level.trials.empty()};
    EXPECT_LE(level.trials.size(), 2);
    for (const Trial& trial : level.trials) expect_only_a_prize_in(trial, level);
  });
  EXPECT_GE(with_trials, 35);
}

TEST(Trials, LieOffTheRoute) {
  for_each_sample(Stage::proof, 15, [](const Level& level) {
    const std::optional<proof::Solution> solution = proof::solve(level);
    ASSERT_TRUE(solution);
    for (const Trial& trial : level.trials)
      EXPECT_EQ(count_in(trial.area, solution->path, tile_of_feet), 0);
  });
}

TEST(Trials, CountAsPits) {
  const auto has_none = [](const Level& level) { EXPECT_TRUE(level.trials.empty()); };
  for_each_sample(Stage::things, 10, has_none, {.pits = 0});
  const auto has_four_pits = [](const Level& level) { EXPECT_EQ(level.pits.size(), 4); };
  for_each_sample(Stage::things, 20, has_four_pits, {.pits = 4});
}

/// What it is built round.
Feature feature_of(const Trial& trial, const Level& level) {
  Feature feature = Feature::crumbling;
  for_each_tile(trial.area, [&](TilePos at) {
    if (level.tile(at) == level::Tile::rope) feature = Feature::ropes;
    if (level.tile(at) == level::Tile::updraught) feature = Feature::draughts;
    if (is_slope(level.tile(at))) feature = Feature::hill;
  });
  return feature;
}

TEST(Trials, AboutHalfAreOfTheirZonesIdea) {
  for (const auto& [zone, idea] :
       {std::pair("meadow", Feature::hill), std::pair("forest", Feature::ropes),
        std::pair("snow", Feature::draughts)}) {
    std::vector<Feature> features;
    for (int seed = 0; seed < 30; ++seed) {
      const Level level = made_up_to(Stage::cells, {.seed = std::to_string(seed), .zone = zone});
      for (const Trial& trial : level.trials) features.push_back(feature_of(trial, level));
    }
    EXPECT_THAT(100 * std::ranges::count(features, idea) / std::ssize(features),
                AllOf(Ge(30), Le(75)))
        << zone;
  }
}

TEST(Trials, ARampCannotBeDoneWithoutASlide) {
  int ramps = 0;
  for_each_sample(Stage::things, 10, [&](Level level) {
    level.moves = {};
    for (const Trial& trial : level.trials) {
      if (feature_of(trial, level) != Feature::hill) continue;
      ++ramps;
      EXPECT_FALSE(trials::tightest_window(sim::World(level), trial));
    }
  });
  EXPECT_GT(ramps, 0);
}

TEST(Trials, HaveNoSkyBehindThemAndRoomForAFullJumpFromThePennant) {
  for_each_sample(Stage::ground, 30, [](const Level& level) {
    for (const Trial& trial : level.trials) {
      for_each_tile(trial.area, [&](TilePos at) {
        EXPECT_TRUE(is_solid(level.tile(at)) || level.underground[at] != 0);
        const bool over_way_in = magnitude(at.x - trial.start.x) <= 6 && at.y <= trial.start.y - 3;
        EXPECT_FALSE(over_way_in && is_solid(level.tile(at)));
      });
    }
  });
}

/// Returns the median of the tightest windows in trials of leaps, in ticks.
int expect_doable(const Recipe& recipe) {
  std::vector<int> windows;
  const auto check = [&](const Level& level) {
    const sim::World world(level);
    for (const Trial& trial : level.trials) {
      const std::optional<trials::PressWindow> window = trials::tightest_window(world, trial);
      ASSERT_TRUE(window) << trial.start.x << "," << trial.start.y;
      EXPECT_GE(window->ticks, seconds(0.05));
      if (feature_of(trial, level) == Feature::crumbling) windows.push_back(window->ticks);
    }
  };
  for_each_sample(Stage::things, 20, check, recipe);
  std::ranges::sort(windows);
  return windows.at(windows.size() / 2);
}

TEST(Trials, ABotCanDoEachAndTheyTightenWithDifficulty) {
  for (const level::Moves moves : {level::kAllMoves, level::Moves{}}) {
    EXPECT_THAT(expect_doable({.difficulty = kEasiest, .moves = moves}), AllOf(Ge(6), Le(8)));
    EXPECT_LE(expect_doable({.difficulty = kHardest, .moves = moves}), 5);
  }
}

TEST(Trials, WalkingOffThePrizeLedgeLeadsBackToTheStartForNothing) {
  for_each_sample(Stage::things, 10, [](const Level& level) {
    const sim::World world(level);
    for (const Trial& trial : level.trials) {
      const TilePos prize =
          *std::ranges::find_if(level.gems, [&](TilePos at) { return trial.area.contains(at); });
      sim::State state = begin(world);
      physics::Body& body = state.players.front().body;
      body = {.feet = feet_in(prize)};
      sim::Events events;
      while (tile_of_feet(body.feet) != trial.start && state.tick < seconds(4))
        step(state, world, physics::Buttons::toward(trial.start.x - prize.x), events);
      EXPECT_EQ(tile_of_feet(body.feet), trial.start);
      EXPECT_EQ(state.tally.damage, 0);
    }
  });
}

}  // namespace
}  // namespace hollowrun::gen
