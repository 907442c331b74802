#include <gmock/gmock.h>

#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using support::room;
using Seen = Event::Kind;

TEST(Gear, ExtraHeartsTakeExtraHits) {
  Playground game("X.C\n..S", {.heart_capacity = 6});
  ASSERT_TRUE(game.hold_until("right", seconds(60), [&] { return game.count(Seen::died) > 0; }));
  EXPECT_EQ(game.state.tally.damage, 6);
}

TEST(Gear, ABiggerPouchHoldsMoreThrows) {
  for (const int capacity : {3, 5}) {
    Playground game(room("S", 30), {.pouch_capacity = capacity});
    for (int press = 0; press < 8; ++press) {
      game.hold("throw");
      game.hold("", 20);
    }
    EXPECT_EQ(game.count(Seen::threw), capacity);
  }
}

TEST(Gear, ADecoyIsUsedUpAndThenTheButtonWhistles) {
  Playground game(room("S", 10), {.decoys = 1});
  for (int press = 0; press < 2; ++press) {
    game.hold("down whistle");
    game.hold("", seconds(1));
  }
  EXPECT_EQ(game.count(Seen::set_decoy), 1);
  EXPECT_EQ(game.count(Seen::whistled), 1);
}

TEST(Gear, EachFeatherUndoesOneFatalHit) {
  Playground game("X...\n.S..\n##^^", {.heart_capacity = 2, .feathers = 2});
  ASSERT_TRUE(game.wait_for(Seen::died, seconds(30), "right"));
  EXPECT_EQ(game.count(Seen::revived), 2);
  EXPECT_EQ(game.state.tally.damage, 6);
}

TEST(Gear, SoftBootsHalveRunningAndLandingButNotAWhistle) {
  Playground game(".........X\nS.........\n..........\n..........\n..........\n..........",
                  {.soft_boots = true});
  for (const auto& [buttons, tiles] : {std::pair{"", 4}, {"right", 3}, {"whistle", 84}}) {
    ASSERT_TRUE(game.wait_for(Seen::noise, seconds(1), buttons));
    EXPECT_EQ(game.last(Seen::noise).amount, tiles) << buttons;
  }
}

TEST(Gear, TheCloakIsSeenFromThreeQuartersAsFar) {
  const auto is_seen = [](int gap, bool cloak) {
    Playground game(room("S" + std::string(gap - 1, '.') + "e", 30), {.dusk_cloak = cloak});
    game.hold("");
    return game.enemy().watching.is_player();
  };
  EXPECT_TRUE(is_seen(21, false));
  EXPECT_FALSE(is_seen(23, false));
  EXPECT_TRUE(is_seen(16, true));
  EXPECT_FALSE(is_seen(17, true));
}

TEST(Gear, HeavyPebblesStunForHalfAsLongAgain) {
  for (const auto& [heavy, ticks] : {std::pair{false, seconds(3)}, {true, seconds(4.5)}}) {
    Playground game(room("S....h", 12), {.heavy_pebbles = heavy});
    ASSERT_TRUE(game.wait_for(Seen::stunned, 30, "throw"));
    const int stunned_tick = game.state.tick;
    ASSERT_TRUE(game.wait_for(Seen::recovered, seconds(5)));
    EXPECT_NEAR(game.state.tick - stunned_tick, ticks, 1);
  }
}

TEST(Gear, TheLodestoneTakesGemsThatArePassedBy) {
  for (const bool magnet : {false, true}) {
    Playground game("X...*....\n.........\n.....*...\n.........\nS........",
                    {.gem_magnet = magnet});
    game.hold("right", seconds(1));
    EXPECT_EQ(game.player().gems, magnet ? 1 : 0);
  }
}

TEST(Gear, TheFoxTailLeavesNoFootprints) {
  for (const bool tail : {false, true}) {
    Playground game("X.........#.\n..........#.\nS.........#t", {.fox_tail = tail});
    game.hold("right", seconds(1));
    EXPECT_EQ(game.state.footprints.empty(), tail);
  }
}

TEST(Gear, TheBrightLampGivesNothingAwayInTheDark) {
  level::Level level = level::read_sketch(room("S..................e", 30));
  level.underground.fill(level.underground.bounds(), 1);
  Playground game(level, {.bright_lamp = true});
  game.hold("", seconds(2));
  EXPECT_EQ(game.enemy().brain.suspicion, 0);
  game.put_player({4, 5});
  game.hold("");
  EXPECT_GT(game.enemy().brain.suspicion, 0);
}

TEST(Pickups, ALanternFillsThePouchButGivesNoHeart) {
  Playground game(room("S.L", 10));
  game.player().hearts = 1;
  game.player().pebbles = 0;
  game.hold("right", 30);
  game.hold("left", 40);
  EXPECT_EQ(game.count(Seen::lit_lantern), 1);
  EXPECT_EQ(game.player().hearts, 1);
  EXPECT_EQ(game.player().pebbles, 3);
}

TEST(Pickups, APouchIsLeftLyingUntilAPebbleIsMissing) {
  Playground game(room("S.o", 10));
  game.hold("right", 30);
  EXPECT_FALSE(game.state.items_taken[0]);
  game.player().pebbles = 1;
  game.hold("left", 40);
  EXPECT_EQ(game.player().pebbles, 3);
}

}  // namespace
}  // namespace hollowrun::sim
