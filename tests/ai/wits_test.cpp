#include <gtest/gtest.h>

#include "support/playground.hpp"

// The gallop, guards' rounds, relations and lessons.
namespace hollowrun::ai {
namespace {

using support::Playground;
using Seen = sim::Event::Kind;
using Topic = Lesson::Topic;

level::Level facing_right(const std::string& sketch, int patrol_tiles = 0) {
  level::Level level = level::read_sketch(sketch);
  for (level::Spawn& spawn : level.enemies) spawn.facing = 1;
  level.enemies.front().patrol_tiles = patrol_tiles;
  return level;
}

const std::string long_flat = support::room("h.......S", 120);

TEST(Gallop, RunningStraightOnTheFlatGetsABiteAfterAWindUp) {
  Playground game(facing_right(long_flat));
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(2)));
  ASSERT_TRUE(game.wait_for(Seen::wound_up, seconds(4), "right"));
  EXPECT_FALSE(game.wait_for(Seen::hurt, game.world.kind_of(0).wind_up_ticks, "right"));
  EXPECT_TRUE(game.wait_for(Seen::hurt, seconds(0.6), "right"));
}

TEST(Gallop, ItsBiteCanBeJumpedOverAWideWindow) {
  int escapes = 0;
  for (int delay = seconds(0.25); delay < seconds(0.5); ++delay) {
    Playground game(facing_right(long_flat));
    game.wait_for(Mode::chase, seconds(2));
    game.wait_for(Seen::wound_up, seconds(4), "right");
    game.hold("right", delay);
    game.hold("right jump", seconds(0.6));
    escapes += int{game.state.tally.damage == 0};
  }
  EXPECT_GE(escapes, seconds(0.2));
}

TEST(Gallop, OnePlainHopOverItsBackIsNoEscape) {
  Playground game(support::room("S.............h", 120));
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(2)));
  game.hold_until("right", seconds(2), [&] {
    return within(game.player().body.feet, game.enemy().body.feet, tiles(5));
  });
  game.hold("right jump", seconds(0.7));
  ASSERT_EQ(game.state.tally.damage, 0);
  EXPECT_TRUE(game.wait_for(Seen::hurt, seconds(6), "right"));
}

TEST(Gallop, APlayerGainsOnItUpAFlightOfSteps) {
  Playground game(facing_right(R"(
      X.............................
      ..............................
      ..............................
      ...........................###
      ........................######
      .....................#########
      ..................############
      ...............###############
      ............##################
      h...S....#####################
      ##############################)"));
  ASSERT_TRUE(game.wait_for(Mode::chase, seconds(2)));
  while (game.player().body.feet.x < to_units(28) && game.state.tick < seconds(6)) {
    game.hold("right jump", seconds(0.3));
    game.hold("right");
  }
  EXPECT_EQ(game.state.tally.damage, 0);
  EXPECT_GT(game.player().body.feet.x - game.enemy().body.feet.x, tiles(4));
}

TEST(Recklessness, AChaserRunsIntoATrapThatWasTimedAndACalmHunterNever) {
  const auto deaths = [](bool chases) {
    int count = 0;
    for (int phase = 0; phase < level::kCycleTicks / 2; phase += 8) {
      level::Level level = facing_right(R"(
          X.......C.......
          ................
          ................
          .h............S.
          ################)");
      level.traps[0].timing.phase_ticks = phase;
      Playground game(level, {.invulnerable = true});
      game.player().unseen_ticks = chases ? 0 : seconds(60);
      game.hold(chases ? "" : "whistle");
      count += int{game.wait_for(Seen::finished, seconds(3))};
    }
    return count;
  };
  EXPECT_GE(deaths(true), 4);
  EXPECT_EQ(deaths(false), 0);
}

TEST(Guard, WalksTheSameRoundAgainAndAgainWithAPauseAtEachEnd) {
  Playground game(facing_right(support::room("S#.h", 20), 8));
  game.player().unseen_ticks = seconds(600);
  std::vector<int> arrivals;
  for (int round = 0; round < 3; ++round) {
    const auto stands_at = [&](int x) {
      return game.enemy().body.velocity.x == 0 && tile_of(game.enemy().body.feet).x == x;
    };
    ASSERT_TRUE(game.hold_until("", seconds(8), [&] { return stands_at(11); }));
    arrivals.push_back(game.state.tick);
    EXPECT_FALSE(game.hold_until("", seconds(1.8), [&] { return game.enemy().body.facing < 0; }));
    ASSERT_TRUE(game.hold_until("", seconds(8), [&] { return stands_at(3); }));
  }
  EXPECT_NEAR(arrivals[2] - arrivals[1], arrivals[1] - arrivals[0], 3);
}

TEST(Stalker, RoamsFarFromWhereItBegan) {
  Playground game(R"(
      X.............................................................
      ..............................................................
      ###..............##..............##..............##...........
      S.#.k............##..............##..............##...........
      ##############################################################)");
  EXPECT_TRUE(
      game.hold_until("", seconds(60), [&] { return game.enemy().body.feet.x > to_units(36); }));
}

/// The player is shut away at the left, and the first enemy stays calm.
std::string pen(const std::string& floor) {
  std::string sketch = support::room("S#" + floor, 30);
  for (int row = 0; row < 5; ++row) sketch[row * 31 + 1] = '#';
  return sketch;
}

TEST(Relations, AHoundEatsABeetle) {
  Playground game(pen("...h..c"));
  ASSERT_TRUE(game.wait_for(Seen::fed, seconds(4)));
  EXPECT_EQ(game.enemy(1).downfall, sim::Downfall::eaten);
}

TEST(Relations, AHoundFleesABrute) {
  Playground game(pen("..u..h"));
  ASSERT_TRUE(game.wait_for(Seen::took_fright, seconds(1)));
  game.hold("", seconds(1));
  EXPECT_GT(game.enemy(1).body.feet.x - game.enemy(0).body.feet.x, tiles(6));
}

TEST(Relations, ASlingerFollowsABrute) {
  Playground game(facing_right(pen("..s...u"), 0));
  game.enemy(1).brain.patrol_tiles = 18;
  ASSERT_TRUE(
      game.hold_until("", seconds(12), [&] { return game.enemy(1).body.feet.x > to_units(25); }));
  EXPECT_TRUE(within(game.enemy(0).body.feet, game.enemy(1).body.feet, tiles(8)));
}

TEST(Relations, AChargingBruteTramplesAHoundAndGoesOn) {
  level::Level level = level::read_sketch(support::room("S....h.....u", 20));
  level.enemies.front().asleep = true;
  Playground game(level);
  ASSERT_TRUE(game.wait_for(Seen::finished, seconds(4)));
  EXPECT_EQ(game.enemy(0).downfall, sim::Downfall::trampled);
  EXPECT_EQ(game.enemy(1).action, Action::attacking);
}

TEST(Relations, ABatKeepsOutOfLamplight) {
  for (const bool is_lit : {true, false}) {
    Playground game(support::room(is_lit ? ".Sl...............v" : ".S................v", 30));
    for (int second = 0; second < 8; ++second) {
      game.hold("whistle");
      game.hold("", seconds(1));
    }
    EXPECT_EQ(game.state.tally.damage == 0, is_lit);
  }
}

void land_on(Playground& game) {
  game.player().body = {.feet = game.enemy().body.feet - Vec{0, tiles(1.3)}, .velocity = {0, 200}};
  game.hold("", 3);
}

TEST(Lessons, StompedTwiceItsHacklesGoUpUntilTheLessonFades) {
  Playground game(support::room("S....h", 20));
  for (int stomps = 1; stomps <= 2; ++stomps) {
    land_on(game);
    ASSERT_EQ(game.count(Seen::stomped), stomps);
    EXPECT_EQ(game.count(Seen::learned), stomps - 1);
    game.player().unseen_ticks = seconds(600);
    game.put_player({19, 5});
    game.wait_for(Seen::recovered, seconds(4));
  }
  land_on(game);
  EXPECT_EQ(game.count(Seen::stomped), 2);
  EXPECT_EQ(game.state.tally.damage, 1);
  game.hold("", Lesson::kLastsTicks);
  EXPECT_TRUE(game.enemy().brain.lessons.empty());
}

TEST(Lessons, HavingFoundYouTwiceInABushItChecksThemOnItsRounds) {
  Playground game(facing_right(support::room(".h....&.S", 14), 10), {.invulnerable = true});
  for (int finds = 0; finds < 2; ++finds) {
    EXPECT_FALSE(has_learned(game.enemy().brain, Topic::bushes));
    game.put_player({6, 5});
    game.enemy().body.feet = feet_in({1, 5});
    game.enemy().action = Action::moving;
    game.enemy().watching = {};
    come_round(game.enemy().brain, feet_in({6, 5}), game.state.tick, game.world.kind_of(0));
    game.player().body.stance = physics::Stance::grounded;
    ASSERT_TRUE(game.wait_for(Seen::spotted_player, seconds(15), "sneak"));
  }
  ASSERT_TRUE(has_learned(game.enemy().brain, Topic::bushes));

  for (const bool has_learnt : {false, true}) {
    Playground again(facing_right(support::room(".h....&.S", 14), 10));
    again.put_player({6, 5});
    if (has_learnt) again.enemy().brain.lessons = game.enemy().brain.lessons;
    EXPECT_EQ(again.wait_for(Seen::spotted_player, seconds(5), "sneak"), has_learnt);
  }
}

TEST(Lessons, OnlyOneThatSawAPackmateFallKeepsClearOfThatTrick) {
  for (const int facing : {-1, 1}) {
    level::Level level = facing_right(R"(
        X#########################
        .........O................
        ..........................
        ..........................
        .S.......h..............h.
        ##########################)",
                                      1);
    level.enemies[1] = {.kind = "hound", .at = {24, 4}, .facing = facing, .patrol_tiles = 1};
    Playground game(level);
    for (sim::Enemy& enemy : game.state.enemies) enemy.brain.linger_ticks = seconds(5);
    game.player().unseen_ticks = seconds(600);
    game.hold("up throw");
    ASSERT_TRUE(game.wait_for(Seen::finished, seconds(2)));
    game.hold("whistle", 2);
    const bool saw = facing < 0;
    EXPECT_EQ(has_learned(game.enemy(1).brain, Topic::trick), saw);
    EXPECT_EQ(
        game.hold_until("", seconds(6), [&] { return game.enemy(1).body.feet.x < to_units(10); }),
        !saw);
  }
}

TEST(Lessons, AHunterHoldsAtMostTwo) {
  Brain brain;
  brain.lessons = {{Topic::bushes}, {Topic::trick}};
  feel_stomp(brain, 0);
  feel_stomp(brain, 0);
  EXPECT_EQ(brain.lessons.size(), 2U);
  EXPECT_FALSE(has_learned(brain, Topic::bushes));
}

/// The hound's buttons, on the far side of a wall from whatever the player does.
std::vector<physics::Buttons> hound_presses(std::string_view buttons) {
  level::Level level = facing_right(R"(
      X..#..........................................
      ...#.................................H........
      ...#.................................H........
      .SF#..h..............................H......r.
      ##############################################)",
                                    12);
  level.enemies.front().carries = 0;
  Playground game(level);
  std::vector<physics::Buttons> presses;
  for (int tick = 0; tick < seconds(12); ++tick) {
    game.hold(tick % 2 == 0 ? buttons : "");
    presses.push_back(game.enemy().held);
    EXPECT_TRUE(game.enemy().brain.known_changes.empty());
  }
  EXPECT_EQ(game.count(Seen::sprang) > 0, !buttons.empty());
  return presses;
}

TEST(Honesty, AChangeThatItCannotPerceiveAltersNothingThatAHunterDoes) {
  EXPECT_EQ(hound_presses("up"), hound_presses(""));
}

TEST(Honesty, AGuardWhoseKeyIsLiftedUnnoticedGoesOnJustAsBefore) {
  const auto presses_after = [](bool carries) {
    level::Level level = facing_right(support::room("r.h...&.S", 20), 10);
    if (carries) level.enemies.front().carries = 0;
    Playground game(level);
    game.put_player({6, 5});
    std::vector<physics::Buttons> presses;
    for (int tick = 0; tick < seconds(20); ++tick) {
      game.hold("sneak");
      presses.push_back(game.enemy().held);
    }
    EXPECT_EQ(game.state.keys != 0, carries);
    return presses;
  };
  EXPECT_EQ(presses_after(true), presses_after(false));
}

}  // namespace
}  // namespace hollowrun::ai
