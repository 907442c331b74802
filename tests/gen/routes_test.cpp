#include "trials/routes.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "gen/samples.hpp"
#include "hollowrun/proof/proof.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kLevelsEachZone = 6;

RouteShape shape_of(const level::Level& level) {
  const sim::World world(level);
  return shape_of_route(world, proof::solve(world).value().buttons);
}

std::int64_t climbed_by(WayUp way, const RouteShape& shape) {
  return shape.climbed.at(static_cast<std::size_t>(way));
}

/// A run-up, and a pit `gap` tiles wide under an open sky.
level::Level pit_of(int gap) {
  const std::string sky = std::string(16 + gap, '.') + "\n";
  return level::read_sketch(sky + sky + sky + sky + sky + ".S......" + std::string(gap, '.') +
                            "......X.\n########" + std::string(gap, '^') + "########");
}

TEST(Measuring, TellsPlanksFromCragsAndSlopes) {
  const RouteShape shape = shape_of(level::read_sketch(R"(
    ...................
    ...................
    ...................
    .................X.
    ..............#####
    ..............#####
    ..............#####
    ...........===#####
    ..............#####
    ..............#####
    .S.../#############
    ###################)"));
  EXPECT_EQ(climbed_by(WayUp::slope, shape), tiles(1));
  EXPECT_EQ(climbed_by(WayUp::plank, shape), tiles(3));
  EXPECT_EQ(climbed_by(WayUp::crag, shape), tiles(3));
  EXPECT_EQ(shape.plank_landings, 1);
  EXPECT_EQ(shape.landings, 2);
  EXPECT_EQ(shape.flights_over_harm, 0);
}

TEST(Measuring, AWiderPitLeavesANarrowerWindow) {
  EXPECT_EQ(shape_of(pit_of(3)).flights_over_harm, 1);
  const int over_four = tightest_window(sim::World(pit_of(4))).ticks;
  const int over_five = tightest_window(sim::World(pit_of(5))).ticks;
  const int ticks_for_a_tile = kUnitsPerTile / physics::Tuning{}.run_speed;
  EXPECT_NEAR(over_four - over_five, ticks_for_a_tile, 1);
}

/// A looser guard of what measure_routes shows, since it takes so few levels.
TEST(Routes, AskForMovesAndNotForPlanks) {
  for (const gen::Zone& zone : zones()) {
    SCOPED_TRACE(zone.name);
    RouteShape all;
    int ideas = 0;
    for (int index = 0; index < kLevelsEachZone; ++index) {
      const RouteShape shape =
          shape_of(level_for({.seed = std::to_string(index), .zone = zone.name, .difficulty = 5}));
      all.ticks += shape.ticks;
      all.landings += shape.landings;
      all.plank_landings += shape.plank_landings;
      all.flights_over_harm += shape.flights_over_harm;
      std::ranges::transform(all.climbed, shape.climbed, all.climbed.begin(), std::plus{});
      ideas += shape.uses_of_idea(zone.name);
    }
    EXPECT_LE(100 * all.plank_landings, 25 * all.landings);
    EXPECT_GE(all.flights_over_harm * seconds(60), 7 * all.ticks);
    const auto height = std::accumulate(all.climbed.begin(), all.climbed.end(), std::int64_t{});
    EXPECT_LE(100 * std::ranges::max(all.climbed), 50 * height);
    EXPECT_GE(ideas, 3 * kLevelsEachZone);
  }
}

TEST(Routes, ForgiveASloppyPlayerAtTheEasiestDifficulty) {
  int hearts_lost = 0;
  const auto check = [&](const level::Level& level) {
    const SloppyRun run = run_sloppily(sim::World(level), Random(level.seed, "slop"));
    EXPECT_TRUE(run.finished);
    hearts_lost += run.hearts_lost;
  };
  for_each_sample(gen::Stage::proof, 10, check, {.difficulty = gen::kEasiest});
  EXPECT_LE(hearts_lost, 3);
}

}  // namespace
}  // namespace hollowrun::trials
