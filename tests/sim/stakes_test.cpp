#include <gtest/gtest.h>

#include "hollowrun/sim/bookmark.hpp"
#include "support/playground.hpp"

// Keys on collars, and gems at risk.
namespace hollowrun::sim {
namespace {

using support::Playground;
using Told = Event::Kind;

/// Its first enemy guards the red key, and starts out walking right.
level::Level guarded(const std::string& sketch, int patrol_tiles = 8) {
  level::Level level = level::read_sketch(sketch);
  level.enemies.front().carries = 0;
  level.enemies.front().facing = 1;
  level.enemies.front().patrol_tiles = patrol_tiles;
  return level;
}

const std::string guard_room = support::room("r.S.....h", 40);

bool has_key(const Playground& game) { return game.state.keys != 0; }

TEST(CarriedKey, IsNotInItsPlaceUnlessEnemiesAreOff) {
  Playground game(guarded(guard_room));
  EXPECT_FALSE(game.hold_until("left sneak", seconds(2), [&] { return has_key(game); }));
  EXPECT_TRUE(
      within(key_position(game.state, game.world, 0).value(), game.enemy().body.feet, tiles(1.5)));
  const World empty(guarded(guard_room));
  EXPECT_EQ(key_position(begin(empty), empty, 0), centre_of({0, 5}));
}

TEST(CarriedKey, ASneakLiftsItFromBehindUnnoticed) {
  Playground game(guarded(guard_room));
  ASSERT_TRUE(game.wait_for(Told::lifted_key, seconds(5), "right sneak"));
  EXPECT_TRUE(has_key(game));
  game.hold("left sneak", seconds(0.5));
  EXPECT_EQ(game.enemy().brain.mode, ai::Mode::patrol);
  EXPECT_EQ(game.state.tally.damage, 0);
  EXPECT_FALSE(key_position(game.state, game.world, 0));
}

TEST(CarriedKey, ComesAwayAsItsGuardPassesTheBushThatHidesYou) {
  Playground game(guarded(support::room("r.h...&.S", 40)));
  game.put_player({6, 5});
  ASSERT_TRUE(game.wait_for(Told::lifted_key, seconds(5), "sneak"));
  EXPECT_EQ(game.state.tally.chases, 0);
}

TEST(CarriedKey, ASnatchIsNoticed) {
  Playground game(guarded(guard_room));
  game.put_player({7, 5});
  ASSERT_TRUE(game.wait_for(Told::lifted_key, seconds(1), "right"));
  EXPECT_TRUE(game.wait_for(ai::Mode::chase, seconds(1)));
}

TEST(CarriedKey, RunningAtItsGuardGetsABiteAndNoKey) {
  level::Level level = guarded(support::room("r.S...........h", 18), -8);
  level.enemies.front().facing = -1;
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Told::hurt, seconds(3), "right"));
  EXPECT_LT(game.player().body.velocity.x, 0);
  game.hold("right", seconds(1));
  EXPECT_FALSE(has_key(game));
}

TEST(CarriedKey, ASneakKeepsBehindItsGuardInsteadOfBumpingIt) {
  Playground game(guarded(guard_room, 16));
  game.hold("right sneak", seconds(8));
  EXPECT_TRUE(has_key(game));
  EXPECT_EQ(game.state.tally.chases, 0);
}

TEST(CarriedKey, AChaserKeepsItFromAHandAndFromAPebble) {
  level::Level level = guarded(support::room("r.S...........h", 30), -8);
  level.enemies.front().facing = -1;
  Playground game(level);
  ASSERT_TRUE(game.wait_for(ai::Mode::chase, seconds(2)));
  game.state.stones.push_back(
      {.thrower = game.player().id, .at = game.enemy().body.feet - Vec{0, tiles(0.5)}});
  ASSERT_TRUE(game.wait_for(Told::stunned, seconds(1)));
  ASSERT_TRUE(game.wait_for(Told::spotted_player, seconds(0.5)));
  game.player().body.feet.x = game.enemy().body.feet.x + tiles(1.3);
  game.hold("", 2);
  EXPECT_EQ(game.count(Told::dropped_key), 0);
  EXPECT_FALSE(has_key(game));
}

TEST(CarriedKey, APebbleAtAGuardThatHasSeenYouWinsNoKeyEvenAsItFlinches) {
  level::Level level = guarded(support::room("r.S...........h", 30), -8);
  level.enemies.front().facing = -1;
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Told::grew_suspicious, seconds(1)));
  game.state.stones.push_back(
      {.thrower = game.player().id, .at = game.enemy().body.feet - Vec{0, tiles(0.5)}});
  ASSERT_TRUE(game.wait_for(Told::stunned, seconds(1)));
  ASSERT_EQ(game.state.tally.chases, 0);
  game.player().body.feet.x = game.enemy().body.feet.x + tiles(1.3);
  game.hold("", seconds(0.3));
  EXPECT_EQ(game.count(Told::dropped_key), 0);
  EXPECT_FALSE(has_key(game));
}

TEST(CarriedKey, AStunKnocksItLooseAndItFloatsBackIfItIsLeft) {
  for (const bool fetches : {true, false}) {
    Playground game(guarded(guard_room));
    game.hold("throw");
    ASSERT_TRUE(game.wait_for(Told::dropped_key, seconds(1)));
    game.player().unseen_ticks = seconds(60);
    game.hold("", seconds(1.5));
    if (fetches) {
      EXPECT_TRUE(game.wait_for(Told::took_key, seconds(1.2), "right"));
    } else {
      ASSERT_TRUE(game.wait_for(Told::key_returned, seconds(9)));
      EXPECT_TRUE(game.wait_for(Told::took_key, seconds(1), "left"));
    }
  }
}

TEST(CarriedKey, AStompKeepsAChasingGuardDownForLessLongThanACalmOne) {
  const auto ticks_down = [](bool is_chasing) {
    Playground game(guarded("X.#..............\n..#..............\nr.#S......h......"));
    if (is_chasing) {
      game.put_player({14, 2});
      EXPECT_TRUE(game.wait_for(ai::Mode::chase, seconds(2)));
    } else {
      game.player().unseen_ticks = seconds(9);
    }
    game.player().body.feet = game.enemy().body.feet - Vec{0, tiles(1.4)};
    game.player().body.stance = physics::Stance::airborne;
    game.player().body.velocity.y = tiles_per_second(12);
    EXPECT_TRUE(game.wait_for(Told::stomped, seconds(1)));
    game.put_player({1, 2});
    const int struck_tick = game.state.tick;
    game.hold_until("", seconds(5), [&] { return game.enemy().is_up(); });
    return game.state.tick - struck_tick;
  };
  EXPECT_NEAR(ticks_down(true), ticks_down(false) * 0.4, 2);
}

TEST(CarriedKey, AGuardStrollsToANoiseThatAnotherHoundRunsTo) {
  const auto ticks_to_come = [](int patrol_tiles) {
    Playground game(guarded(support::room("r.S...........h", 40), patrol_tiles));
    game.player().unseen_ticks = seconds(60);
    game.hold("whistle");
    EXPECT_TRUE(
        game.hold_until("", seconds(9), [&] { return game.enemy().body.feet.x < tiles(5); }));
    return game.state.tick;
  };
  EXPECT_GT(ticks_to_come(8), ticks_to_come(0) * 3 / 2);
}

TEST(CarriedKey, AWhistleFromABushGivesThatBushAway) {
  Playground game(guarded(support::room("r.S...&.......h", 40)));
  game.put_player({6, 5});
  game.hold("sneak", 5);
  game.hold("sneak whistle");
  EXPECT_TRUE(game.wait_for(Told::spotted_player, seconds(8), "sneak"));
  EXPECT_FALSE(has_key(game));
}

TEST(CarriedKey, FloatsBackFromAPitAndFromACarrierThatCannotBeReached) {
  Playground dropped(guarded(R"(
      X...........
      ............
      rSF....h....
      #####_____##
      #####.....##
      #####^^^^^##
      ############)"));
  dropped.hold("up");
  EXPECT_TRUE(dropped.wait_for(Told::key_returned, seconds(4)));

  Playground locked(guarded(R"(
      X...R.......
      rS..R..h....
      ############)",
                            2));
  EXPECT_TRUE(locked.wait_for(Told::key_returned, seconds(4)));
}

TEST(CarriedKey, ABookmarkKeepsWhoHasIt) {
  Playground game(guarded(guard_room));
  EXPECT_EQ(resume(game.world, bookmark_of(game.state, game.world)).stray_keys.size(), 1U);
  game.hold("throw");
  ASSERT_TRUE(game.wait_for(Told::dropped_key, seconds(1)));
  EXPECT_EQ(key_position(resume(game.world, bookmark_of(game.state, game.world)), game.world, 0),
            centre_of({0, 5}));
}

TEST(LastKey, WakesTheSleeperWhichComesToWhereTheKeyWas) {
  level::Level level = level::read_sketch(support::room("b.r.S" + std::string(60, '.') + "a", 70));
  level.enemies.front().asleep = true;
  Playground game(level);
  game.hold("whistle");
  ASSERT_TRUE(game.wait_for(Told::took_key, seconds(1), "left"));
  EXPECT_EQ(game.enemy().action, Action::asleep);
  ASSERT_TRUE(game.wait_for(Told::tolled, seconds(1), "left"));
  EXPECT_TRUE(game.wait_for(ai::Mode::chase, seconds(10)));
  EXPECT_NE(resume(game.world, bookmark_of(game.state, game.world)).enemies[0].action,
            Action::asleep);
}

TEST(Medals, AResumedRunKeepsItsClockAndTheMarkOfItsAssists) {
  Playground game(support::room("S", 20), {.invulnerable = true});
  game.hold("", seconds(2));
  game.hold("right", seconds(1));
  const sim::Run resumed = resume_run(game.world, progress_of(game.run, game.world));
  EXPECT_TRUE(resumed.assisted);
  EXPECT_EQ(resumed.timed_ticks(), seconds(1));
}

int spilled(const State& state) {
  int count = 0;
  for (const LooseGem& gem : state.loose_gems) count += gem.spilled ? gem.count : 0;
  return count;
}

TEST(Gems, ABiteScattersSomeOfThoseNotYetCarriedToALantern) {
  Playground game(support::room("S**L.******....c", 17));
  ASSERT_TRUE(game.wait_for(Told::hurt, seconds(3), "right"));
  EXPECT_EQ(game.player().banked_gems, 2);
  EXPECT_EQ(game.player().gems, 5);
  EXPECT_EQ(spilled(game.state), 3);
  game.player().safe_ticks = seconds(60);
  game.hold("", seconds(2));
  game.hold("left", seconds(1));
  game.hold("right", seconds(2));
  EXPECT_EQ(game.player().gems, 8);
}

TEST(Gems, ADeathLeavesAllThatAreAtRiskWhereYouFellAndKeepsTheKeys) {
  Playground game(support::room("S*L.****r......c", 17), {.heart_capacity = 1});
  ASSERT_TRUE(game.wait_for(Told::died, seconds(3), "right"));
  revive(game.state, game.world);
  EXPECT_EQ(game.player().gems, 1);
  EXPECT_TRUE(has_key(game));
  EXPECT_EQ(spilled(resume(game.world, bookmark_of(game.state, game.world))), 4);
  EXPECT_TRUE(game.hold_until("right", seconds(2), [&] { return game.player().gems == 5; }));
}

}  // namespace
}  // namespace hollowrun::sim
