#include <gtest/gtest.h>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/nav/areas.hpp"
#include "hollowrun/nav/follower.hpp"
#include "hollowrun/physics/step.hpp"
#include "nav/trip.hpp"

namespace hollowrun::nav {
namespace {

constexpr std::string_view kCourse = R"(
    ......................................
    ......................................
    ......................................
    ......................................
    .....................................X
    ......................====...#########
    ...............####...................
    S......####^^^^####^^^^^^^^^^^^^^^^^^^)";

TEST(Places, AHillIsOneFloorAndAStepIsTwo) {
  EXPECT_EQ(Trip("......\n......\nS/\\12X").router.places().floors().size(), 2U);
  const Trip hill("......\n......\n......\nS/#34X");
  EXPECT_EQ(hill.router.places()[hill.from].floor, hill.router.places()[hill.to].floor);
}

TEST(Places, AStepThatCanBeWalkedDownButNotUpEndsAFloor) {
  EXPECT_TRUE(Trip(".....\n.....\n.....\nX1..S").arrives());
}

TEST(MoveGraph, ComesFromTheTuning) {
  constexpr std::string_view kCliff = "....\n....\n...X\n..##\n..##\n..##\n..##\n..##\nS.##";
  EXPECT_FALSE(Trip(kCliff).route());
  EXPECT_TRUE(Trip(kCliff, {.jump_speed = tiles_per_second(27)}).arrives());
  constexpr std::string_view kTunnel = "..##..\n......\nS....X";
  EXPECT_TRUE(Trip(kTunnel).route());
  EXPECT_FALSE(Trip(kTunnel, {.height = tiles(2.1)}).route());
}

std::string sketch_of_gap(int gap) {
  const std::string sky = std::string(gap + 6, '.') + "\n";
  return sky + sky + sky + sky + sky + "S" + std::string(gap + 4, '.') +
         "X\n===" + std::string(gap, '^') + "===";
}

TEST(MoveGraph, AJumpAtTheLimitIsAnEdgeButNotAnEasyOne) {
  int hard_gaps = 0;
  for (int gap = 3; gap <= 10; ++gap) {
    const Trip trip(sketch_of_gap(gap));
    if (gap <= 5) {
      EXPECT_TRUE(trip.route({0, true})) << gap;
    }
    if (gap >= 9) {
      EXPECT_FALSE(trip.route()) << gap;
    }
    hard_gaps += static_cast<int>(trip.route() && !trip.route({0, true}));
  }
  EXPECT_GE(hard_gaps, 1);
}

TEST(MoveGraph, TheEasyWayOverANarrowGapInAPlatformIsAHop) {
  for (int speed = 130; speed <= 170; speed += 4) {
    const Trip trip(".......\n.......\n.......\nS.....X\n===^===", {.run_speed = speed});
    const Route route = trip.route({0, true}).value();
    for (const EdgeId id : route) {
      EXPECT_NE(trip.router.graph().edge(id).move.launch, Move::Launch::stride) << speed;
    }
  }
}

TEST(MoveGraph, APlatformIsLeftByDroppingWhereverTheGroundBelowIsSafe) {
  constexpr int kWidthTiles = 7;
  for (int safe = 0; safe < kWidthTiles; ++safe) {
    std::string sketch = ".......\n.......\nS......\n=======\n";
    // Too far down to be looked at from the platform.
    for (int row = 0; row < 12; ++row) sketch += ".......\n";
    sketch += std::string(kWidthTiles, '^').replace(safe, 1, "X");
    EXPECT_TRUE(Trip(sketch).arrives()) << safe;
  }
}

TEST(MoveGraph, AHatchOfPlanksIsDroppedThroughWhereverItLiesInAFloor) {
  for (const std::string hatch : {"=", "=="}) {
    for (std::size_t left = 2; left < 6; ++left) {
      const std::string floor = std::string(10, '#').replace(left, hatch.size(), hatch);
      const std::string sketch =
          "..........\nS.........\n" + floor + "\n..........\n..........\n.........X";
      EXPECT_TRUE(Trip(sketch).arrives()) << floor;
    }
  }
}

TEST(MoveGraph, EdgesNeedTheirDoorsAndKeepTheirWindows) {
  const Trip door("..R..\nS.R.X");
  EXPECT_FALSE(door.route());
  EXPECT_TRUE(door.route({level::door_bit(0)}));
  EXPECT_EQ(strong_components(door.router.graph(), Permit{level::kEveryDoor}).sizes.size(), 1U);

  const Trip crusher("..C..\nS...X");
  int timed = 0;
  const Route route = crusher.route().value();
  for (const EdgeId id : route)
    timed += static_cast<int>(crusher.router.graph().edge(id).window != kAlways);
  EXPECT_EQ(timed, 1);
}

TEST(MoveGraph, AMoverThatCarriesItsRiderUnderACrusherIsNowhereToWait) {
  level::Level level = level::read_sketch(
      ".......C...\n...........\n...........\nS.........X\n##.......##\n!!!!!!!!!!!");
  level.movers.push_back({{2, 4}, 2, {5, 0}});
  const auto has_easy_way_off = [&] {
    const MoveGraph graph(physics::Layout(level), physics::Tuning{});
    return std::ranges::any_of(graph.leaps_from(graph.places().on_mover(0)), &Edge::easy);
  };
  level.traps.at(0).reach_tiles = 1;
  EXPECT_TRUE(has_easy_way_off());
  level.traps.at(0).reach_tiles = 4;
  level.traps.at(0).timing.period_ticks = level::kShortestPeriodTicks;
  EXPECT_FALSE(has_easy_way_off());
}

TEST(MoveGraph, ALandingThatWouldSlideOntoAShutDoorIsNotEasy) {
  for (const char beside : {'.', 'R'}) {
    const physics::Layout layout(
        level::read_sketch(std::string("......\n......\n......\n......\n.") + beside + "I.SX"));
    const MoveGraph graph(layout, physics::Tuning{});
    int leaps = 0;
    for (const Edge& leap : graph.leaps()) {
      if (!leap.easy || leap.to != graph.places().in_tile({2, 3})) continue;
      ++leaps;
      const Stage stage{
          graph.places(), graph.tuning(), {.layout = &layout, .open_doors = leap.needs_open}};
      EXPECT_TRUE(can_stop_after(rehearse(body_at(leap.from, stage), leap.move, stage), stage))
          << beside;
    }
    EXPECT_GT(leaps, 0) << beside;
  }
}

TEST(Follower, FlowsThroughJumpsWithoutStopping) {
  Trip trip(kCourse);
  for (int tick = 0; tick < 6; ++tick) trip.tick();
  while (trip.body.feet.x < tiles(35) && trip.bearings.terrain.tick < seconds(10)) {
    trip.tick();
    ASSERT_GT(trip.body.velocity.x, 0) << "at " << trip.body.feet.x;
  }
  EXPECT_TRUE(trip.arrives());
  EXPECT_LE(trip.bearings.terrain.tick,
            route_ticks(trip.route().value(), trip.router.graph()) * 11 / 10);
}

TEST(Follower, ReplansWhenKnockedOff) {
  Trip trip(R"(
      ..............
      ..............
      .............X
      ........======
      ..............
      ....====......
      ..............
      S.............)");
  while (trip.body.feet.x < tiles(9)) trip.tick();
  launch(trip.body, {-tiles(0.4), 0});
  EXPECT_TRUE(trip.arrives());
}

TEST(Follower, WalksDownASlopeUnderAnUpdraught) {
  EXPECT_TRUE(Trip(R"(
      ....::....
      ....::....
      ....::....
      S...::....
      ####\:....
      #####\...X)")
                  .arrives());
}

TEST(Follower, GoesAsNearAsItCanToWhatItCannotReach) {
  Trip trip("......#..\nS.....#.X");
  EXPECT_FALSE(trip.arrives());
  EXPECT_TRUE(trip.follower.arrived() && trip.follower.fell_short());
  EXPECT_EQ(tile_of_feet(trip.body.feet).x, 5);
}

TEST(Follower, AFlierThreadsGapsOneTileWide) {
  EXPECT_TRUE(Trip(R"(
      S.#...#X
      #.#.#.#.
      #...#...)",
                   {.height = tiles(0.56), .air_speed = tiles_per_second(6), .flies = true})
                  .arrives());
}

}  // namespace
}  // namespace hollowrun::nav
