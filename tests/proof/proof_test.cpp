#include "hollowrun/proof/proof.hpp"

#include <gmock/gmock.h>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/proof/guide.hpp"
#include "hollowrun/proof/solution.hpp"
#include "hollowrun/sim/play.hpp"

namespace hollowrun::proof {
namespace {

using level::read_sketch;
using Fault = Problem::Kind;
using testing::ElementsAre;

std::vector<Fault> faults_of(const level::Level& level) {
  std::vector<Fault> faults;
  for (const Problem& problem : prove(level).problems) faults.push_back(problem.kind);
  return faults;
}

void expect_finishable(const level::Level& level) {
  const Verdict verdict = prove(level);
  ASSERT_TRUE(verdict.passed()) << verdict.problems.front().message;
  const std::optional<Solution> solution = solve(level);
  ASSERT_TRUE(solution);
  const sim::World world(level);
  sim::State state = begin(world);
  sim::Events events;
  for (const physics::Buttons buttons : solution->buttons) step(state, world, buttons, events);
  EXPECT_EQ(state.outcome, sim::Outcome::won);
  EXPECT_EQ(state.tally.damage, 0);
}

TEST(Finishable, ByTheMovesPromisedToMapMakers) {
  expect_finishable(read_sketch(R"(
      ####..............
      ####..............
      ####..............
      ####.............X
      ####.......#^^^###
      ####....##########
      ........##########
      S.......##########)"));
}

TEST(Finishable, WithAKeyInMidAirAndADoor) {
  expect_finishable(read_sketch(R"(
      .........#...
      ...r.....#...
      .........#...
      ......*..R...
      S........R..X)"));
}

TEST(Finishable, OverAShutHatchAndBackThroughIt) {
  expect_finishable(read_sketch(R"(
      ..............
      S............r
      ##RRRRRRRRRR##
      ..............
      .......X......)"));
}

TEST(Finishable, UpEachKindOfLift) {
  for (const level::Tile lift : {level::Tile::spring, level::Tile::vine, level::Tile::updraught}) {
    SCOPED_TRACE(name_of(lift));
    level::Level level = read_sketch(R"(
        .........
        .........
        .........
        ........X
        ......###
        ......###
        ......###
        ......###
        ......###
        ......###
        S.....###)");
    EXPECT_FALSE(prove(level).solvable);
    level.tiles.fill(is_bouncy(lift) ? TileRect{4, 10} : TileRect{4, 3, 1, 8}, lift);
    expect_finishable(level);
  }
}

TEST(Finishable, ByRidingAMoverOverLava) {
  level::Level level = read_sketch(R"(
      ......................
      ......................
      ......................
      S....................X
      ###!!!!!!!!!!!!!!!!###)");
  EXPECT_FALSE(prove(level).solvable);
  level.movers.push_back({{4, 4}, 3, {11, 0}, {level::kCycleTicks, 100}});
  expect_finishable(level);
}

TEST(Finishable, ByWaitingOutEveryTrapWhateverItsPhase) {
  level::Level level = read_sketch(R"(
      ..........i....C.............#.......
      .............................#.......
      .....................................
      S....V.............f................X
      ###################!###>.......######
      #####################################)");
  for (int phase = 0; phase < level::kCycleTicks / 2; phase += 19) {
    SCOPED_TRACE(phase);
    for (level::Trap& trap : level.traps) trap.timing.phase_ticks = phase * trap.at.x % 192;
    expect_finishable(level);
  }
}

TEST(Finishable, AcrossCrumblingLedgesAndIce) {
  expect_finishable(read_sketch(R"(
      .............................
      .............................
      .............................
      .............................
      .............................
      S.....--...--...............X
      III^^^^^^^^^^^^^II^^^II^^^III
      #############################)"));
}

TEST(Fails, WhenTheExitIsOverAWallOrAGap) {
  level::Level wall = read_sketch("S.....X\n#######");
  wall.tiles = Grid<level::Tile>(7, 12);
  wall.start.y = wall.exit.y = 11;
  wall.tiles.fill({3, 4, 1, 8}, level::Tile::solid);
  EXPECT_THAT(faults_of(wall), ElementsAre(Fault::exit_unreachable));
  EXPECT_FALSE(solve(wall));
  EXPECT_FALSE(prove(read_sketch(R"(
      ................
      ................
      ................
      ................
      ................
      S..............X
      ###^^^^^^^^^^###)"))
                   .solvable);
}

TEST(Fails, WhenAMoverScrapesItsRiderOff) {
  level::Level level = read_sketch(R"(
      ...........#..........
      ...........#..........
      ...........#..........
      S..........#.........X
      ###!!!!!!!!!!!!!!!!###)");
  level.movers.push_back({{4, 4}, 3, {11, 0}});
  EXPECT_FALSE(prove(level).solvable);
}

TEST(Fails, WhenTheOnlyWayHurts) { EXPECT_FALSE(prove(read_sketch(".......\nS.^^^.X")).solvable); }

TEST(Fails, WhenAKeyIsBehindItsOwnDoor) {
  EXPECT_THAT(faults_of(read_sketch("..R...\nS.R.rX")),
              ElementsAre(Fault::exit_unreachable, Fault::key_unreachable));
}

TEST(Fails, WhenADoorCanBeJumped) {
  EXPECT_THAT(faults_of(read_sketch(R"(
      ........
      ........
      ........
      ....R...
      rS..R..X)")),
              ElementsAre(Fault::key_not_needed));
}

TEST(Fails, WhenAGeneratedDoorIsNotAirtight) {
  level::Level level = read_sketch(R"(
      ........
      ....#...
      ....R...
      rS..R..X)");
  EXPECT_TRUE(prove(level).passed());
  level.maze = level::Maze(1, 1);
  EXPECT_THAT(faults_of(level), ElementsAre(Fault::door_leaks));
}

TEST(Fails, WhenAGemIsOutOfReachOrTheStartIsDeadly) {
  EXPECT_THAT(faults_of(read_sketch(".*.\n...\n...\n...\n...\n...\n...\nS.X")),
              ElementsAre(Fault::gem_unreachable));
  EXPECT_THAT(faults_of(read_sketch("#.#.\n#S#.\n#^#X")), ElementsAre(Fault::unsafe_start));
}

TEST(Stranding, CountsTheFloorOfAShaft) {
  const Verdict verdict = prove(read_sketch(R"(
      ........
      ........
      S......X
      ###..###
      ###..###
      ###..###
      ###..###
      ###..###)"));
  EXPECT_TRUE(verdict.solvable);
  EXPECT_THAT(verdict.stranded, ElementsAre(TilePos{3, 7}, TilePos{4, 7}));
}

TEST(Stranding, DependsOnTheKeysHeld) {
  const Verdict verdict = prove(read_sketch(R"(
      ........
      r.S.....
      ####..##
      ####..##
      ####..##
      ####..##
      ####..R.
      ####..RX)"));
  EXPECT_TRUE(verdict.solvable);
  EXPECT_FALSE(verdict.stranded.empty());
}

TEST(Stranding, CountsAPitThatOnlyAStompCanReach) {
  level::Level level = read_sketch(R"(
      ..........
      ..........
      ..........
      ..........
      ......#...
      ......#...
      ......#...
      ......#...
      X.S...#...)");
  EXPECT_TRUE(prove(level).passed());
  level.enemies.push_back({"hound", {4, 8}});
  EXPECT_THAT(faults_of(level), ElementsAre(Fault::stranded));
}

TEST(Guide, LeadsToTheKeyAndThenTheExit) {
  const sim::World world(read_sketch("......R..\nr..S..R.X"));
  const Guide guide(world);
  const Vec start = feet_in(world.level().start);
  EXPECT_EQ(guide.way_on(start, 0).back(), feet_in({0, 1}));
  EXPECT_EQ(guide.way_on(start, level::key_bit(0)).back(), feet_in({8, 1}));
}

}  // namespace
}  // namespace hollowrun::proof
