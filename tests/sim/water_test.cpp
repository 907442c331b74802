#include <gtest/gtest.h>

#include "hollowrun/sim/bookmark.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using Seen = Event::Kind;

/// The player starts on its left bank, `height` tiles up.
level::Level lake(int height = 0) {
  level::Level level = level::read_sketch(R"(
      X.......................
      ........................
      ........................
      ........................
      ........................
      ........................
      ...S....................
      ####WWWWWWWWWWWWWW######
      ####WWWWWWWWWWWWWW######
      ####WWWWWWWWWWWWWW######
      ####WWWWWWWWWWWWWW######
      ########################)");
  if (height > 0) level.start = {5, 6 - height};
  return level;
}

void dive(Playground& game) {
  ASSERT_TRUE(game.wait_for(Seen::plunged, seconds(1), "right"));
  ASSERT_TRUE(game.hold_until("down", seconds(1), [&] { return game.player().hidden; }));
}

TEST(DeepWater, APlungeIsHeardFartherTheFasterItIs) {
  const auto carry_from = [](int height) {
    Playground game(lake(height));
    EXPECT_TRUE(game.wait_for(Seen::plunged, seconds(2), "sneak"));
    return game.last(Seen::noise).amount;
  };
  EXPECT_GT(carry_from(5), carry_from(1) + 4);
}

TEST(DeepWater, TakesNoFootprintsAndSwimmingIsSilent) {
  level::Level level = lake();
  level.enemies = {{"tracker", {23, 6}, 1}};
  Playground game(level);
  dive(game);
  game.state.footprints.clear();
  game.history.clear();
  game.hold("right down", seconds(1));
  game.hold("left up", seconds(1));
  EXPECT_TRUE(game.state.footprints.empty());
  EXPECT_EQ(game.count(Seen::noise), 0);
}

TEST(DeepWater, OutOfBreathThePlayerGaspsAndShowsButIsNotHarmed) {
  Playground game(lake());
  dive(game);
  game.hold("down", kBreathTicks - 2);
  EXPECT_TRUE(game.player().hidden);
  game.history.clear();
  game.hold("down", seconds(10));
  EXPECT_FALSE(game.player().hidden);
  EXPECT_GE(game.count(Seen::gasped), 10);
  EXPECT_EQ(game.count(Seen::noise), game.count(Seen::gasped));
  EXPECT_EQ(game.player().hearts, 4);
  game.hold("up", seconds(2.2));
  EXPECT_EQ(game.player().dived_ticks, 0);
}

TEST(DeepWater, ADiverIsNotTouchedByAHunterThatWatchedThemGoButOneOutOfBreathIs) {
  level::Level level = lake();
  level.enemies = {{"beetle", {23, 6}, 1}};
  Playground game(level);
  dive(game);
  const auto touch = [&] {
    game.enemy().body.feet = game.player().body.feet;
    game.enemy().watching = game.player().id;
    game.hold("sneak");
  };
  touch();
  EXPECT_EQ(game.player().hearts, 4);
  game.player().dived_ticks = kBreathTicks;
  touch();
  EXPECT_EQ(game.player().hearts, 3);
}

TEST(DeepWater, APebbleSplashesAndSinksAndCanBeDivedFor) {
  Playground game(lake());
  ASSERT_TRUE(game.wait_for(Seen::stone_hit, seconds(2), "throw"));
  const Vec splash = game.last(Seen::noise).at;
  EXPECT_EQ(tile_of(splash).y, 7);
  game.hold("", 30);
  EXPECT_LT(game.state.stones.at(0).at.y, tiles(10));
  game.hold("", seconds(2));
  EXPECT_TRUE(game.state.stones.at(0).resting);
  EXPECT_LT(game.state.stones.at(0).at.x - splash.x, tiles(2));
  EXPECT_TRUE(game.wait_for(Seen::took_pebble, seconds(3), "right down"));
}

TEST(DeepWater, StopsAShotAndFloatsADecoy) {
  level::Level level = lake();
  level.enemies = {{"slinger", {23, 6}, 1}};
  Playground game(level);
  game.state.stones.push_back({.thrower = ActorId::enemy(0), .at = centre_of({8, 6})});
  game.state.decoys.push_back({.feet = feet_in({9, 4}), .ticks_left = seconds(12)});
  game.hold("", seconds(1));
  EXPECT_EQ(tile_of(game.last(Seen::stone_hit).at).y, 7);
  EXPECT_EQ(tile_of_feet(game.state.decoys.at(0).feet).y, 7);
}

TEST(DeepWater, ADiverCanNeitherThrowNorWhistleButASwimmerCan) {
  Playground game(lake(), {.decoys = 1});
  dive(game);
  game.hold("down throw whistle");
  EXPECT_EQ(game.count(Seen::threw) + game.count(Seen::whistled), 0);
  game.hold("", seconds(3));
  game.hold("down throw whistle");
  EXPECT_EQ(game.count(Seen::threw) + game.count(Seen::whistled), 2);
  EXPECT_EQ(game.player().gear.decoys, 1);
}

TEST(DeepWater, ASaveMadeInItResumesOnTheBank) {
  Playground game(lake());
  dive(game);
  game.hold("right down", seconds(1));
  EXPECT_EQ(resume(game.world, bookmark_of(game.state, game.world)).players.front().body.feet,
            feet_in({3, 6}));
}

}  // namespace
}  // namespace hollowrun::sim
