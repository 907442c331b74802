#include <gtest/gtest.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/sim/bookmark.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using Seen = Event::Kind;

TEST(Play, AKeyOpensItsOwnDoorAndTheExitWins) {
  Playground game(R"(
      .B.......R..
      .B..S*.r.R.X)");
  game.hold("left", 40);
  EXPECT_EQ(game.count(Seen::rattled_door), 1);
  game.hold("right", 120);
  EXPECT_EQ(game.state.outcome, Outcome::won);
  EXPECT_EQ(game.state.open_doors, level::door_bit(1));
  EXPECT_EQ(game.player().gems, 1);
}

TEST(Play, APitCostsAHeartAndPutsThePlayerBackOnSafeGround) {
  Playground game("X.........\n.S........\n#####^^###");
  ASSERT_TRUE(game.wait_for(Seen::fell_in_pit, 90, "right"));
  EXPECT_EQ(game.player().hearts, 3);
  EXPECT_EQ(game.player().body.feet, feet_in({3, 1}));
}

TEST(Play, DeathReturnsToTheLanternWithKeysKept) {
  Playground game("X...........\n.S.L.r......\n#########^^^");
  ASSERT_TRUE(game.wait_for(Seen::died, seconds(20), "right"));
  EXPECT_EQ(game.state.tally.damage, 4);
  revive(game.state, game.world);
  EXPECT_EQ(game.state.outcome, Outcome::playing);
  EXPECT_EQ(game.player().body.feet, feet_in({3, 1}));
  EXPECT_EQ(game.state.keys, level::key_bit(0));
  EXPECT_EQ(game.player().hearts, 4);
}

TEST(Play, AFeatherUndoesOneDeathAndTheAssistPreventsDamage) {
  Playground feathered("X.C\n..S", {.heart_capacity = 1, .feathers = 1});
  ASSERT_TRUE(feathered.wait_for(Seen::revived, seconds(4)));
  EXPECT_EQ(feathered.state.outcome, Outcome::playing);
  Playground assisted("X.C\n..S", {.invulnerable = true});
  ASSERT_TRUE(assisted.wait_for(Seen::hurt, seconds(4)));
  EXPECT_EQ(assisted.player().hearts, 4);
}

TEST(Play, AHeartIsLeftLyingUntilItIsNeeded) {
  Playground game("X....\n..S+.");
  game.hold("right", 30);
  EXPECT_FALSE(game.state.items_taken[0]);
  game.player().hearts = 1;
  game.hold("left", 15);
  EXPECT_EQ(game.player().hearts, 2);
}

TEST(Play, ACrumblingLedgeGivesWayAndComesBack) {
  Playground game("X..\n..S\n#--\n...\n...");
  game.hold("", 70);
  EXPECT_EQ(tile_of_feet(game.player().body.feet).y, 4);
  EXPECT_EQ(terrain_of(game.state, game.world).tile({2, 2}), level::Tile::air);
  game.hold("", physics::Crumble::kGoneTicks);
  EXPECT_EQ(terrain_of(game.state, game.world).tile({2, 2}), level::Tile::crumbling);
}

TEST(Tools, RunningIsHeardAndSneakingIsNot) {
  Playground game("X...................\n.S..................");
  game.hold("right sneak", 90);
  EXPECT_EQ(game.count(Seen::noise), 0);
  game.hold("right", 40);
  EXPECT_GT(game.count(Seen::noise), 1);
}

TEST(Tools, APebbleMakesANoiseWhereItLandsAndCanBePickedUp) {
  Playground game("X.....................\n......................\n.S....................");
  game.hold("throw");
  EXPECT_EQ(game.player().pebbles, 2);
  ASSERT_TRUE(game.wait_for(Seen::noise, 60));
  EXPECT_GT(game.history.back().at.x, tiles(7));
  game.hold("right", 150);
  EXPECT_EQ(game.player().pebbles, 3);
}

TEST(Tools, APebbleStunsAndTheStunWearsOff) {
  Playground game("X.........\n..........\n.S....h...");
  game.hold("throw");
  ASSERT_TRUE(game.wait_for(Seen::stunned, 30));
  game.hold("", seconds(2.5));
  EXPECT_EQ(game.enemy().action, Action::stunned);
  EXPECT_TRUE(game.wait_for(Seen::recovered, seconds(1)));
}

TEST(Tools, AStompStunsAHoundSquashesABeetleAndHurtsOnABrute) {
  for (const auto& [letter, result] :
       {std::pair{'h', Seen::stunned}, {'c', Seen::finished}, {'u', Seen::hurt}}) {
    Playground game(std::string("X#.#\n.#S#\n.#.#\n.#.#\n.#") + letter + "#");
    EXPECT_TRUE(game.wait_for(result, 30)) << letter;
    EXPECT_EQ(game.state.tally.damage, letter == 'u' ? 1 : 0);
  }
}

TEST(Tools, ADecoyDrawsAHunter) {
  Playground game("X#.#.........................\n.#.#S.......................v",
                  {.decoys = 1, .fox_tail = true});
  game.hold("down whistle");
  game.put_player({2, 1});
  EXPECT_EQ(game.count(Seen::whistled), 0);
  EXPECT_TRUE(
      game.hold_until("", seconds(12), [&] { return game.enemy().body.feet.x < tiles(5); }));
}

TEST(Bookmark, KeepsAllProgress) {
  Playground game("...........R....#..\nS*L.r......R..*X#.h");
  game.hold("right", 75);
  game.hold("left throw", 20);
  const Bookmark mark = bookmark_of(game.state, game.world);
  const State resumed = resume(game.world, mark);
  EXPECT_EQ(resumed.open_doors, level::door_bit(0));
  EXPECT_EQ(resumed.players.front().gems, 1);
  Bookmark again = bookmark_of(resumed, game.world);
  again.enemies = mark.enemies;
  EXPECT_EQ(again, mark);
  again.gems_taken.pop_back();
  EXPECT_THROW(resume(game.world, again), InputError);
}

TEST(State, ACopyPlaysOnIdentically) {
  Playground game("X.................\n..................\n.S..............h.");
  game.hold("", 40);
  State copy = game.state;
  Events events;
  for (int tick = 0; tick < 300; ++tick) {
    game.hold("jump");
    step(copy, game.world, support::press("jump"), events);
  }
  EXPECT_GT(copy.tally.damage, 0);
  EXPECT_EQ(state_hash(copy), state_hash(game.state));
}

}  // namespace
}  // namespace hollowrun::sim
