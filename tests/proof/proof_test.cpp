#include "hollowrun/proof/proof.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/proof/guide.hpp"
#include "support/playground.hpp"

namespace hollowrun::proof {
namespace {

using level::read_sketch;
using Fault = Problem::Kind;
using testing::ElementsAre;

Verdict prove(const level::Level& level) { return proof::prove(level, support::bestiary()); }

std::vector<Fault> faults_of(const level::Level& level) {
  std::vector<Fault> faults;
  for (const Problem& problem : prove(level).problems) faults.push_back(problem.kind);
  return faults;
}

void expect_finishable(const level::Level& level) {
  ASSERT_THAT(faults_of(level), testing::IsEmpty());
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

TEST(Stranding, CountsAPocketThatIsSteeredIntoAfterADrop) {
  const Verdict verdict = prove(read_sketch(R"(
      ..........
      X.S.......
      ####..####
      ####......
      ####==....
      ####..##..
      ####^^##..
      ########..
      ########..
      ########..
      ########..
      ########..)"));
  EXPECT_TRUE(verdict.solvable);
  EXPECT_THAT(verdict.stranded, testing::Contains(TilePos{9, 11}));
}

TEST(Stranding, CountsAPitThatOnlyADeathCanReach) {
  level::Level level = read_sketch(R"(
      ........#.
      ........#.
      ........#.
      ........#.
      ........#.
      ........#.
      X.S.....#.)");
  level.tiles[{8, 0}] = level::Tile::air;
  level.lanterns.push_back({9, 6});
  EXPECT_TRUE(prove(level).passed());
  // A fingertip lights this one, and waking there is a way over the wall.
  level.tiles[{8, 1}] = level::Tile::air;
  level.lanterns.back() = {7, 2};
  EXPECT_THAT(prove(level).stranded, ElementsAre(TilePos{9, 6}));
}

TEST(Stranding, CountsAHollowWithNowhereToStand) {
  level::Level level = read_sketch("......\n......\n......\nS....X");
  level.tiles = Grid<level::Tile>(6, 16, level::Tile::solid);
  level.tiles.fill({0, 0, 6, 4}, level::Tile::air);
  level.tiles.fill({2, 4, 2, 11}, level::Tile::air);
  level.tiles.fill({2, 15, 2, 1}, level::Tile::mushroom);
  EXPECT_THAT(prove(level).stranded, ElementsAre(TilePos{2, 15}, TilePos{3, 15}));
  level.tiles.fill({2, 10, 2, 1}, level::Tile::spring);
  level.tiles.fill({2, 11, 2, 5}, level::Tile::solid);
  EXPECT_TRUE(prove(level).passed());
}

/// A door of some height, with open sky above it.
level::Level field_with_door(int door_tiles) {
  level::Level level{.tiles = Grid<level::Tile>(24, 20), .underground = {24, 20}};
  level.start = {3, 19};
  level.exit = {22, 19};
  level.keys.push_back({0, {0, 19}});
  level.doors.push_back({0, {14, 20 - door_tiles, 1, door_tiles}});
  return level;
}

int lowest_sound_door(const std::function<void(level::Level&)>& furnish) {
  for (int door_tiles = 2;; ++door_tiles) {
    level::Level level = field_with_door(door_tiles);
    furnish(level);
    if (prove(level).passed() || door_tiles == 20) return door_tiles;
    EXPECT_THAT(faults_of(level), ElementsAre(Fault::key_not_needed));
  }
}

TEST(Doors, MustBeTooHighForWhateverCanThrowThePlayer) {
  const auto with = [](const char* kind) {
    return [kind](level::Level& level) { level.enemies.push_back({kind, {11, 19}}); };
  };
  EXPECT_EQ(lowest_sound_door([](level::Level&) {}), 5);
  EXPECT_EQ(lowest_sound_door(with("beetle")), 6);
  EXPECT_EQ(lowest_sound_door(with("sentry")), 7);
  EXPECT_EQ(lowest_sound_door(with("hound")), 10);
  EXPECT_EQ(lowest_sound_door(with("bat")), 19);
  EXPECT_EQ(lowest_sound_door([](auto& level) {
              level.tiles[{12, 19}] = level::Tile::spring;
            }),
            10);
  EXPECT_EQ(lowest_sound_door([](auto& level) {
              level.movers.push_back({{10, 19}, 2, {0, -3}});
            }),
            9);
  // One knock, and not a ladder of them.
  EXPECT_EQ(
      lowest_sound_door([](auto& level) {
        level.traps.push_back({.kind = level::TrapKind::icicle, .at = {12, 9}, .reach_tiles = 9});
      }),
      6);
}

TEST(Doors, AreNotSkippedByWayOfAnEnemyThatIsWalledIn) {
  EXPECT_EQ(lowest_sound_door([](level::Level& level) {
              level.tiles.fill({18, 0, 6, 4}, level::Tile::solid);
              level.tiles.fill({19, 1, 4, 2}, level::Tile::air);
              level.enemies.push_back({"hound", {20, 2}});
            }),
            5);
}

TEST(Checkpoints, MustBeSafeToWakeAtWithNothingPressed) {
  const level::Level sound = read_sketch(R"(
      ............
      ............
      ............
      S..........X
      #####..#####
      #####!!#####)");
  const auto with = [&](TilePos lantern, level::Tile under) {
    level::Level level = sound;
    level.lanterns.push_back(lantern);
    level.tiles[{lantern.x, 4}] = under;
    return faults_of(level);
  };
  EXPECT_THAT(with({5, 3}, level::Tile::platform), testing::IsEmpty());
  EXPECT_THAT(with({5, 1}, level::Tile::platform), testing::IsEmpty());
  EXPECT_THAT(with({5, 3}, level::Tile::air), ElementsAre(Fault::unsafe_lantern));
  EXPECT_THAT(with({5, 1}, level::Tile::air), ElementsAre(Fault::unsafe_lantern));
  EXPECT_THAT(with({5, 3}, level::Tile::crumbling), ElementsAre(Fault::unsafe_lantern));
  EXPECT_THAT(with({2, 4}, level::Tile::solid), ElementsAre(Fault::unsafe_lantern));
}

TEST(Checkpoints, MustStaySafeWhenAHatchOpens) {
  EXPECT_THAT(faults_of(read_sketch(R"(
      ........R..
      .S..r...R.X
      #R#########
      #!#########)")),
              ElementsAre(Fault::unsafe_start));
}

TEST(Gems, MustBeTouchedBeforeTheExit) {
  level::Level level = read_sketch(R"(
      ..........
      ..........
      ..........
      ..........
      S...X...*.)");
  EXPECT_TRUE(prove(level).passed()) << "the exit can be hopped over";
  level.exit = {4, 0, 1, 5};
  EXPECT_THAT(prove(level).problems,
              ElementsAre(Problem{Fault::gem_unreachable, {8, 4}, Problem::Access::past_exit}));
  for (const int x : {3, 4}) {
    level.gems = {{x, 4}};
    EXPECT_TRUE(prove(level).passed()) << x;
  }
}

TEST(Bosses, NeedEachOfTheirWeaknessesWhereTheyCanBeLured) {
  const level::Level arena = read_sketch(R"(
      ....................C.........
      ..............................
      ..............................
      ..............................
      ..............................
      S..............w............X.
      ########!!!###################)");
  EXPECT_TRUE(prove(arena).passed());
  const auto lacks = [](const level::Level& level, ai::Weakness weakness) {
    const Verdict verdict = prove(level);
    return !verdict.solvable &&
           verdict.problems ==
               std::vector<Problem>{
                   {.kind = Fault::boss_unbeatable, .at = {15, 5}, .weakness = weakness}};
  };
  level::Level level = arena;
  level.tiles.fill({8, 6, 3, 1}, level::Tile::solid);
  EXPECT_TRUE(lacks(level, ai::Weakness::pit));
  level = arena;
  level.traps.front().reach_tiles = 2;
  EXPECT_TRUE(lacks(level, ai::Weakness::trap));
  level = arena;
  level.tiles.fill({12, 0, 1, 4}, level::Tile::solid);  // Too low for it, with the pit beyond.
  EXPECT_TRUE(lacks(level, ai::Weakness::pit));
}

TEST(Crumbling, IsNowhereToWaitForAMover) {
  level::Level level = read_sketch(R"(
      ..............................
      ..............................
      ..............................
      ..............................
      S............................X
      ##...==...==................##
      !!!!!!!!!!!!!!!!!!!!!!!!!!!!!!)");
  level.movers.push_back({{13, 5}, 3, {11, 0}});
  expect_finishable(level);
  level.tiles.fill({10, 5, 2, 1}, level::Tile::crumbling);
  level.tiles.fill({5, 5, 2, 1}, level::Tile::crumbling);
  EXPECT_FALSE(prove(level).solvable);
}

TEST(Crumbling, MustComeBackBeforeItIsNeededAgain) {
  level::Level level = read_sketch(R"(
      .#.................
      .#.................
      .#.................
      .R.................
      XR.S............r..
      ####...-...-...##..
      !!!!!!!!!!!!!!!!!!!)");
  expect_finishable(level);
  level.tiles.fill({15, 5, 2, 1}, level::Tile::crumbling);
  EXPECT_THAT(prove(level).problems,
              ElementsAre(Problem{Fault::exit_unreachable, {0, 4}, Problem::Access::crumbles}));
}

TEST(Guide, LeadsToTheKeyAndThenTheExit) {
  const sim::World world(read_sketch("......R..\nr..S..R.X"));
  const Guide guide(world);
  const Vec start = feet_in(world.level().start);
  sim::State state = begin(world);
  EXPECT_EQ(guide.way_on(start, state).back(), feet_in({0, 1}));
  state.keys = level::key_bit(0);
  EXPECT_EQ(guide.way_on(start, state).back(), feet_in({8, 1}));
}

}  // namespace
}  // namespace hollowrun::proof
