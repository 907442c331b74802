#include <gtest/gtest.h>

#include <set>

#include "support/playground.hpp"

namespace hollowrun::ai {
namespace {

using physics::Manoeuvre;
using physics::Stance;
using support::Playground;
using support::with_moves;
using Told = sim::Event::Kind;

/// What a hunter did on its way to hurt a player who stands and whistles.
struct Pursuit {
  std::set<Stance> stances;
  std::set<Manoeuvre> manoeuvres;
  int ticks = 0;
  bool hurt = false;
};

constexpr int kLongestPursuitTicks = seconds(20);

Pursuit pursue(Playground& game, int most_ticks = kLongestPursuitTicks) {
  Pursuit pursuit;
  for (; pursuit.ticks < most_ticks && !pursuit.hurt; ++pursuit.ticks) {
    game.hold(pursuit.ticks % seconds(3) == 0 ? "whistle" : "");
    const physics::Body& body = game.enemy().body;
    pursuit.stances.insert(body.stance);
    pursuit.manoeuvres.insert(body.manoeuvre);
    pursuit.hurt = game.count(Told::hurt) > 0;
  }
  return pursuit;
}

Pursuit pursue(const level::Level& level) {
  Playground game(level);
  return pursue(game);
}

constexpr std::string_view kLowGap = R"(
    X.......########..........
    ........########..........
    ........########..........
    ...S..................h...)";

TEST(KeepingUp, AHoundCrawlsSlowlyThroughALowGapOnlyWhereThePlayerCanSlide) {
  const Pursuit pursuit = pursue(with_moves(kLowGap));
  EXPECT_TRUE(pursuit.hurt);
  EXPECT_TRUE(pursuit.manoeuvres.contains(Manoeuvre::crawling));
  EXPECT_GT(pursuit.ticks,
            pursue(with_moves(support::room("...S..................h", 26))).ticks + seconds(1));
  EXPECT_FALSE(pursue(level::read_sketch(kLowGap)).hurt);
}

TEST(KeepingUp, ALowGapIsNoRefugeFromAHoundButItWindsUpFirst) {
  for (int column = 8; column < 16; ++column) {
    Playground game(with_moves(kLowGap));
    game.put_player({column, 3});
    game.player().body.manoeuvre = Manoeuvre::crawling;
    EXPECT_TRUE(pursue(game, seconds(8)).hurt) << column;
    EXPECT_GT(game.count(Told::wound_up), 0) << column;
  }
}

TEST(KeepingUp, AHoundThatIsStunnedInALowGapFindsItsWayOutAndHome) {
  Playground game(with_moves(kLowGap));
  game.hold("whistle");
  ASSERT_TRUE(
      game.hold_until("", seconds(5), [&] { return game.enemy().body.feet.x < tiles(13); }));
  game.player().unseen_ticks = game.player().safe_ticks = seconds(90);
  game.state.stones.push_back(
      {.thrower = game.player().id, .at = game.enemy().body.feet - Vec{0, tiles(0.5)}});
  ASSERT_TRUE(game.wait_for(Told::stunned, 1));
  ASSERT_TRUE(is_low(game.enemy().body));
  EXPECT_TRUE(game.wait_for(Mode::patrol, seconds(40)));
  EXPECT_GT(game.enemy().body.feet.x, tiles(16));
}

TEST(KeepingUp, ATallHunterCannotCrawl) {
  level::Level level = with_moves(kLowGap);
  level.enemies.at(0).kind = "hopper";
  EXPECT_FALSE(pursue(level).hurt);
}

TEST(KeepingUp, AHoundScrabblesSlowlyUpAChimney) {
  std::string sketch = "X...............\n................\n................\n..............S.\n";
  for (int row = 0; row < 12; ++row) sketch += "#####...########\n";
  sketch += "........########\n.h......########";
  const Pursuit pursuit = pursue(with_moves(sketch));
  EXPECT_TRUE(pursuit.hurt);
  EXPECT_TRUE(pursuit.manoeuvres.contains(Manoeuvre::clinging));
  EXPECT_GT(pursuit.ticks, seconds(4));
  EXPECT_FALSE(pursue(level::read_sketch(sketch)).hurt);
}

TEST(KeepingUp, AHoundSwingsOverAPit) {
  const Pursuit pursuit = pursue(with_moves(R"(
      X........J..........
      .........J..........
      .........J..........
      .........J..........
      .........J..........
      .........J..........
      ....................
      ...S..............h.
      #####^^^^^^^^^######)"));
  EXPECT_TRUE(pursuit.hurt);
  EXPECT_TRUE(pursuit.stances.contains(Stance::swinging));
}

TEST(KeepingUp, AHoundGoesRoundWhereThePlayerGlides) {
  const Pursuit pursuit = pursue(with_moves(R"(
      ..........................X
      ...........................
      ...........................
      .....h.....................
      #|#####....................
      #|#####....................
      #|#####..............S.....
      #|#####^^^^^^^^^^^^######|#
      #|#######################|#
      #|.......................|#
      #|.......................|#)"));
  EXPECT_TRUE(pursuit.hurt);
  EXPECT_TRUE(pursuit.stances.contains(Stance::climbing));
  EXPECT_FALSE(pursuit.manoeuvres.contains(Manoeuvre::gliding));
}

constexpr std::string_view kLake = R"(
    X...........................
    ............................
    ............................
    ............................
    ...S.....................h..
    ####WWWWWWWWWWWWWWWWWW######
    ####WWWWWWWWWWWWWWWWWW######
    ####WWWWWWWWWWWWWWWWWW######
    ####WWWWWWWWWWWWWWWWWW######)";

TEST(KeepingUp, EveryHunterGetsAtSomeoneAcrossDeepWater) {
  for (const char* kind : {"hound", "hopper", "tracker", "slinger", "brute", "bat"}) {
    level::Level level = with_moves(kLake);
    level.enemies.at(0).kind = kind;
    EXPECT_TRUE(pursue(level).hurt) << kind;
  }
}

TEST(KeepingUp, AHoundPaddlesOutToASwimmerAndWindsUpFirst) {
  for (const int column : {4, 12, 21}) {
    Playground game(with_moves(kLake));
    game.put_player({column, 4});
    EXPECT_TRUE(pursue(game, seconds(10)).hurt) << column;
    EXPECT_GT(game.count(Told::wound_up), 0) << column;
  }
}

TEST(KeepingUp, AHoundCannotDiveUnderAWall) {
  level::Level level = with_moves(kLake);
  level.tiles.fill({10, 0, 2, 6}, level::Tile::solid);
  Playground game(level);
  game.put_player({15, 4});
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(2)));
  game.hold("left down", seconds(2.5));
  game.hold("up", seconds(1));
  ASSERT_LT(game.player().body.feet.x, tiles(10));
  const Pursuit pursuit = pursue(game);
  EXPECT_FALSE(pursuit.hurt);
  EXPECT_TRUE(pursuit.stances.contains(Stance::swimming));
}

/// A hound has watched the player dive.
void dive_before_it(Playground& game) {
  game.put_player({14, 4});
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(2)));
  ASSERT_TRUE(game.hold_until("down", seconds(1), [&] { return game.player().hidden; }));
}

TEST(Diving, LosesEvenAHoundThatWatchedWhichSearchesTheWaterUntilBreathRunsOut) {
  Playground game(with_moves(kLake));
  dive_before_it(game);
  ASSERT_TRUE(game.wait_for(Told::lost_player, seconds(2), "down"));
  game.hold("down", seconds(6));
  EXPECT_EQ(game.enemy().brain.mode, Mode::search);
  EXPECT_EQ(game.enemy().body.stance, Stance::swimming);
  ASSERT_TRUE(game.wait_for(Told::gasped, seconds(6), "down"));
  EXPECT_EQ(game.count(Told::hurt), 0);
  EXPECT_TRUE(game.wait_for(Mode::chase, seconds(1)));
}

TEST(Diving, WhereADiverGoesChangesNothingThatAHoundDoes) {
  Playground left(with_moves(kLake));
  Playground right(with_moves(kLake));
  dive_before_it(left);
  dive_before_it(right);
  for (int tick = 0; tick < seconds(11); ++tick) {
    left.hold("left down");
    right.hold(tick < seconds(0.5) ? "right down" : "sneak");
    ASSERT_EQ(left.enemy().body, right.enemy().body) << tick;
  }
}

TEST(Diving, ASearchOfTheWaterEndsAndTheHoundPatrolsOnLand) {
  Playground game(with_moves(kLake));
  dive_before_it(game);
  game.player().unseen_ticks = game.player().safe_ticks = seconds(90);
  ASSERT_TRUE(game.wait_for(Mode::patrol, seconds(35)));
  EXPECT_FALSE(game.wait_for(Told::plunged, seconds(30)));
}

}  // namespace
}  // namespace hollowrun::ai
