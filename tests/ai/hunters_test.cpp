#include <gtest/gtest.h>

#include "support/playground.hpp"

namespace hollowrun::ai {
namespace {

using support::Playground;
using Told = sim::Event::Kind;

// Several maps have a sealed cell in a corner, to put the player where nothing can perceive them.
constexpr TilePos kCell{0, 1};

TEST(Hound, ChasesWithinASecondOfSightEvenWithNoRouteAndInTheDark) {
  level::Level level = level::read_sketch(R"(
      X...............
      ................
      .S...........h..
      ##^^^^^^^^^^^#^^)");
  level.underground.fill(level.underground.bounds(), 1);
  Playground game(level);
  EXPECT_TRUE(game.wait_for(Mode::chase, seconds(1)));
  game.hold("", seconds(5));
  EXPECT_EQ(game.enemy().action, sim::Action::moving);
  EXPECT_EQ(game.enemy().brain.mode, Mode::chase);
}

TEST(Hound, AnswersAWhistleByTheLongWayRound) {
  Playground game(R"(
      X.........................
      ..........................
      ...S......................
      ######################====
      ..........................
      ..........................
      ......................====
      ..........................
      ..h.......................)");
  game.hold("whistle");
  EXPECT_EQ(game.enemy().brain.mode, Mode::investigate);
  EXPECT_TRUE(game.wait_for(Told::hurt, seconds(10)));
}

TEST(Hound, WindsUpBeforeItPounces) {
  Playground game("X...........\n............\n............\n............\n.S........h.");
  ASSERT_TRUE(game.wait_for(Told::wound_up, seconds(3)));
  const int wound_up_tick = game.state.tick;
  ASSERT_TRUE(game.wait_for(Told::hurt, seconds(2)));
  EXPECT_GT(game.state.tick - wound_up_tick, seconds(0.5));
}

TEST(Hound, SearchesWhenItLosesTrackAndThenGoesHome) {
  Playground game(R"(
      .#X..............#...........
      .#...............#...........
      ##.......................#...
      ##..S.........h..........#...)");
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(1)));
  game.put_player(kCell);
  ASSERT_TRUE(game.wait_for(Mode::search, seconds(2)));
  EXPECT_TRUE(game.hold_until(
      "", seconds(2), [&] { return !thoughts_of(game.state, game.world, 0).belief.empty(); }));
  EXPECT_TRUE(game.wait_for(Mode::go_home, seconds(30)));
  EXPECT_TRUE(game.wait_for(Mode::patrol, seconds(10)));
}

TEST(Hound, LearnsOfAnOpenedDoorOnlyBySeeingIt) {
  Playground game(R"(
      ...R..X#.....
      Sr.R...#..h..)");
  game.hold("right", 30);
  ASSERT_EQ(game.state.open_doors, level::door_bit(0));
  EXPECT_EQ(game.enemy().brain.known_open_doors, 0U);
  game.enemy().body.feet = feet_in({6, 1});
  game.hold("");
  EXPECT_EQ(game.enemy().brain.known_open_doors, level::door_bit(0));
}

TEST(Hound, KeepsOutOfTrapsWhileChasing) {
  Playground game("X....C....C.......\n..................\n.S...............h",
                  {.invulnerable = true});
  game.hold("whistle");
  EXPECT_TRUE(game.wait_for(Told::hurt, seconds(12)));
  game.hold("", seconds(20));
  EXPECT_EQ(game.count(Told::finished), 0);
}

TEST(Bush, HidesASneakUnlessTheyWereSeenGoingIn) {
  constexpr std::string_view kLane = "X...........\n............\n.S&.......h.";
  Playground unseen(kLane);
  unseen.put_player({2, 2});
  unseen.hold("sneak", seconds(20));
  EXPECT_EQ(unseen.state.tally.hunted_ticks, 0);
  Playground seen(kLane);
  seen.hold("right sneak", 18);
  ASSERT_TRUE(seen.player().hidden);
  EXPECT_TRUE(seen.wait_for(Told::hurt, seconds(4), "sneak"));
}

TEST(Belief, SpreadsNoFasterThanThePlayerAndLeansTheirWay) {
  level::Level level{.tiles = Grid<level::Tile>(101, 3)};
  const physics::Layout layout(level);
  const nav::MoveGraph graph(layout, physics::Tuning{});
  const Vec origin = feet_in({50, 2});
  Belief belief({origin, 1, 0}, {}, graph, {&layout});
  int ahead = 0;
  int behind = 0;
  for (const Guess& guess : belief.guesses(seconds(2))) {
    EXPECT_TRUE(within(guess.feet, origin, tiles(20)));
    (guess.feet.x > origin.x ? ahead : behind) += guess.percent;
  }
  EXPECT_GT(ahead, 2 * behind);
  belief.rule_out(seconds(2), [](const Belief::Spot&) { return true; });
  EXPECT_TRUE(belief.guesses(seconds(2)).empty());
  EXPECT_FALSE(belief.guesses(seconds(3)).empty());
}

TEST(Pack, TheFartherHunterTakesTheOtherWayRoundALoop) {
  Playground game(R"(
      X.......................................
      ........................................
      ........................................
      ===###############################======
      ...###############################......
      ...###############################......
      ===...............................======
      ........................................
      ......S.............h...............h...)",
                  {.invulnerable = true});
  bool went_over = false;
  game.hold_until("", seconds(8),
                  [&] { return went_over |= game.enemy(1).body.feet.y <= tiles(3); });
  EXPECT_TRUE(went_over);
}

TEST(Pack, SearchersSplitUp) {
  level::Level level{.tiles = Grid<level::Tile>(121, 3), .underground = {121, 3}, .start = {60, 2}};
  level.exit = {120, 0, 1, 1};
  level.tiles.fill({1, 0, 1, 3}, level::Tile::solid);
  level.enemies = {{"hound", {61, 2}}, {"hound", {62, 2}}};
  Playground game(level, {.invulnerable = true});
  game.hold("", 12);
  game.put_player({0, 2});
  EXPECT_TRUE(game.hold_until("", seconds(8), [&] {
    return !within(game.enemy(0).body.feet, game.enemy(1).body.feet, tiles(30));
  }));
}

TEST(Hopper, ClimbsCliffsButCannotEnterALowTunnel) {
  Playground cliff(
      "X.........\n..........\n.S........\n###.......\n###.......\n###.......\n###.......\n###....."
      "..\n###.....p.");
  cliff.hold("whistle");
  EXPECT_TRUE(cliff.wait_for(Told::hurt, seconds(8)));
  Playground tunnel("######.....X\n######......\n............\n.S........p.");
  EXPECT_FALSE(tunnel.wait_for(Told::hurt, seconds(10)));
  EXPECT_EQ(tunnel.enemy().brain.mode, Mode::chase);
}

TEST(Bat, IsBlindToASneakAndHomesInOnARunner) {
  constexpr std::string_view kCave =
      "X.....v.......\n..............\n..............\n..............\n.S............";
  Playground sneak(kCave);
  sneak.hold("right sneak", 20);
  EXPECT_EQ(sneak.enemy().brain.mode, Mode::patrol);
  Playground runner(kCave);
  runner.hold("right", 20);
  EXPECT_EQ(runner.enemy().brain.mode, Mode::chase);
  EXPECT_TRUE(runner.wait_for(Told::hurt, seconds(3)));
}

TEST(Slinger, KeepsItsDistanceAndHitsSomeoneStandingStill) {
  Playground game(
      "X.................\n..................\n..................\n..................\n............"
      "......\n.S........s.......");
  EXPECT_TRUE(game.wait_for(Told::hurt, seconds(5)));
  EXPECT_GT(game.enemy().body.feet.x, tiles(6));
  EXPECT_GT(game.count(Told::threw), 0);
}

TEST(Brute, CanBeLuredIntoAPitAWallOrAnotherHunter) {
  Playground pit("X.............\n..............\n.S..........u.\n###^^^########");
  ASSERT_TRUE(pit.wait_for(Told::finished, seconds(4)));
  pit.hold("", seconds(1));
  EXPECT_EQ(pit.player().gems, kind_named(support::bestiary(), "brute").gems);

  Playground wall(".#X...........\n.#............\n##.S........u.");
  ASSERT_TRUE(wall.wait_for(Told::attacked, seconds(3)));
  wall.put_player(kCell);
  ASSERT_TRUE(wall.wait_for(Told::crashed, seconds(2)));
  EXPECT_EQ(wall.enemy().action, sim::Action::stunned);

  Playground crowd("X.............\n..............\n.S....e.....u.");
  ASSERT_TRUE(crowd.wait_for(Told::crashed, seconds(4)));
  EXPECT_EQ(crowd.enemy(0).action, sim::Action::stunned);
}

int farthest_tracked_tile(level::Tile underfoot, bool doubles_back) {
  level::Level level{.tiles = Grid<level::Tile>(150, 3), .underground = {150, 3}, .start = {16, 2}};
  level.exit = {0, 0, 1, 1};
  level.tiles.fill({148, 0, 1, 3}, level::Tile::solid);
  level.tiles.fill({30, 2, 70, 1}, underfoot);
  level.enemies = {{"tracker", {12, 2}}};
  Playground game(level);
  game.enemy().action = sim::Action::stunned;
  game.enemy().action_ticks = seconds(60);
  const auto run_to = [&](std::string_view way, int x) {
    game.hold_until(way, seconds(30), [&] { return to_tile(game.player().body.feet.x) == x; });
  };
  if (doubles_back) {
    run_to("right", 45);
    run_to("left", 32);
  }
  run_to("right", 140);
  game.put_player({149, 2});
  game.enemy().action_ticks = 1;
  int farthest = 0;
  for (int tick = 0; tick < seconds(40); ++tick) {
    game.hold("");
    farthest = std::max(farthest, to_tile(game.enemy().body.feet.x));
  }
  return farthest;
}

TEST(Tracker, FollowsFootprintsUntilWaterOrACrossedTrail) {
  EXPECT_GE(farthest_tracked_tile(level::Tile::air, false), 135);
  EXPECT_LT(farthest_tracked_tile(level::Tile::water, false), 90);
  EXPECT_LT(farthest_tracked_tile(level::Tile::air, true), 100);
}

TEST(Sentry, CallsTheOthersAndHasABlindSide) {
  constexpr std::string_view kPost =
      "X........................#.....\n...............................\n.S.................e.....#"
      "...h.";
  Playground seen(kPost);
  EXPECT_TRUE(seen.wait_for(Mode::chase, seconds(2), 1));
  EXPECT_EQ(to_tile(seen.enemy(0).body.feet.x), 19);
  Playground behind(kPost);
  behind.put_player({22, 2});
  behind.hold("", seconds(5));
  EXPECT_EQ(behind.enemy(0).brain.mode, Mode::patrol);
}

TEST(Sentry, WithABeatLooksEachWayForFourSeconds) {
  level::Level level =
      level::read_sketch(support::room("..S#......e......", 17).replace(4 * 18 + 3, 1, "#"));
  level.enemies.front().patrol_tiles = -1;
  Playground game(level);
  for (const int facing : {-1, 1, -1}) {
    game.hold("", seconds(0.5));
    EXPECT_EQ(game.enemy().body.facing, facing);
    game.hold("", seconds(3.25));
    EXPECT_EQ(game.enemy().body.facing, facing);
    game.hold("", seconds(0.25));
  }
  EXPECT_EQ(to_tile(game.enemy().body.feet.x), 10);
}

TEST(Beetle, PacesItsPlatform) {
  Playground game("X.......\n....c...\n..====..\n........\nS.......");
  int left = tiles(8);
  int right = 0;
  for (int tick = 0; tick < seconds(10); ++tick) {
    game.hold("");
    ASSERT_EQ(game.enemy().body.feet.y, tiles(2));
    left = std::min(left, game.enemy().body.feet.x);
    right = std::max(right, game.enemy().body.feet.x);
  }
  EXPECT_GE(right - left, tiles(3));
}

TEST(Patrol, NeitherDawdlesNorRestsInATrapsLane) {
  for (const char* kind : {"hound", "brute", "bat"}) {
    for (const char* seed : {"1", "2", "3", "4"}) {
      level::Level level = level::read_sketch(R"(
          X#.....C......
          S#............
          ##............
          ##.h..........)");
      level.seed = seed;
      level.enemies.at(0).kind = kind;
      Playground game(level);
      EXPECT_FALSE(game.wait_for(Told::finished, seconds(120))) << kind << seed;
    }
  }
}

}  // namespace
}  // namespace hollowrun::ai
