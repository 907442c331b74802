#include <gmock/gmock.h>

#include "hollowrun/core/input_error.hpp"
#include "support/playground.hpp"

namespace hollowrun::sim {
namespace {

using support::Playground;
using support::room;
using Seen = Event::Kind;

constexpr std::string_view kSpikeRun = "X...........\n.S.L.r......\n#########^^^";

TEST(Run, WakesAtTheLanternByItselfAfterADeath) {
  Playground game(kSpikeRun);
  ASSERT_TRUE(game.wait_for(Seen::died, seconds(20), "right"));
  const int died_tick = game.state.tick;
  for (int step = 1; step < kFaintSteps; ++step) game.take_step({support::press("right jump")});
  EXPECT_EQ(game.state.outcome, Outcome::dead);
  game.take_step({});
  EXPECT_EQ(game.state.outcome, Outcome::playing);
  EXPECT_EQ(game.state.tick, died_tick);
  EXPECT_EQ(game.last(Seen::revived).at, feet_in({3, 1}));
}

TEST(Run, ProgressTakenWhileDeadIsOfTheWaking) {
  Playground game(kSpikeRun);
  ASSERT_TRUE(game.wait_for(Seen::died, seconds(20), "right"));
  const State resumed = resume_run(game.world, progress_of(game.run, game.world)).state;
  EXPECT_EQ(resumed.players.front().body.feet, feet_in({3, 1}));
  EXPECT_EQ(resumed.players.front().hearts, 4);
  EXPECT_EQ(resumed.tally.deaths, 1);
}

TEST(Run, AHitStopHoldsPlayBrieflyAndKeepsATapMadeInIt) {
  Playground game(room("S.r", 20));
  game.hold("right", 5);
  EXPECT_EQ(game.run.hit_stop_steps, 0);
  ASSERT_TRUE(game.wait_for(Seen::took_key, 30, "right"));
  const int tick = game.state.tick;
  game.take_step({support::press("jump")});
  int steps = 1;
  for (; !game.run.is_playing(); ++steps) game.take_step({});
  EXPECT_EQ(steps, 5);
  EXPECT_EQ(game.state.tick, tick);
  game.take_step({});
  EXPECT_EQ(game.count(Seen::jumped), 1);
}

TEST(Run, OnlyACrashInViewStopsPlay) {
  for (const auto& [x, stops] : {std::pair{10, true}, {40, false}}) {
    Playground game(room("S#" + std::string(x, '.') + "#u", 50));
    game.enemy().body.velocity.x = -tiles_per_second(13);
    game.enemy().action = Action::recovering;
    game.enemy().action_ticks = 10;
    ASSERT_TRUE(game.wait_for(Seen::crashed, 5));
    EXPECT_EQ(game.run.hit_stop_steps > 0, stops);
  }
}

TEST(Run, ExploresRoundThePlayerAndFartherWhereTheyLook) {
  level::Level level = level::read_sketch(room("S", 80, 30));
  Playground game(level);
  const Exploration& explored = game.run.explored;
  EXPECT_EQ(explored.extent(), (TileRect{0, 19, 19, 11}));
  game.hold("up");
  EXPECT_EQ(explored.extent().y, 14);
  game.hold_until("right", seconds(5), [&] { return game.player().body.feet.x > tiles(20); });
  EXPECT_TRUE(explored.has_seen({38, 29}));
  EXPECT_FALSE(explored.has_seen({39, 29}));

  Progress progress = progress_of(game.run, game.world);
  EXPECT_EQ(resume_run(game.world, progress).explored.grid(), explored.grid());
  progress.explored = {3, 3};
  EXPECT_THROW(resume_run(game.world, progress), InputError);
}

TEST(Run, AnyAssistAtAnyMomentMarksItAndNoDamageLastsOnlyWhileItIsOn) {
  for (const Assists assists :
       {Assists{.no_damage = true}, {.shown_way = true}, {.slowed = true}}) {
    Playground game(kSpikeRun);
    game.take_step({});
    EXPECT_FALSE(game.run.assisted);
    game.take_step({{}, assists});
    while (game.count(Seen::fell_in_pit) == 0) game.take_step({support::press("right")});
    EXPECT_TRUE(game.run.assisted);
    EXPECT_EQ(game.state.tally.damage, 1);
  }
}

TEST(Run, WakingOrContinuingBesideAHunterLeavesFourSecondsToLookRound) {
  for (const bool continues : {false, true}) {
    Playground game(room("S.h", 6));
    if (continues) game.run = resume_run(game.world, progress_of(game.run, game.world));
    if (!continues) revive(game.state, game.world);
    game.hold("", seconds(4) - 1);
    EXPECT_EQ(game.enemy().brain.suspicion, 0);
    EXPECT_EQ(game.count(Seen::hurt), 0);
    EXPECT_TRUE(game.wait_for(Seen::hurt, seconds(10)));
  }
}

TEST(Run, AStunLastsAcrossASave) {
  Playground game(room("S....h", 12));
  ASSERT_TRUE(game.wait_for(Seen::stunned, 30, "throw"));
  game.hold("", seconds(1));
  game.run = resume_run(game.world, progress_of(game.run, game.world));
  EXPECT_FALSE(game.wait_for(Seen::recovered, seconds(1.9)));
  EXPECT_TRUE(game.wait_for(Seen::recovered, seconds(0.2)));
}

TEST(Run, ItsHashSeesWhatIsOutOfSight) {
  Playground game(room("S.*............h", 30), {.decoys = 1});
  game.hold("whistle", 50);
  const std::vector<void (*)(sim::Run&)> changes{
      [](sim::Run& run) { run.state.gems_taken[0] = true; },
      [](sim::Run& run) { --run.state.players[0].gear.decoys; },
      [](sim::Run& run) { run.state.enemies[0].brain.random.next(); },
      [](sim::Run& run) { run.state.enemies[0].brain.follower.halt(); },
      [](sim::Run& run) {
        run.explored.reveal({29, 0});
      },
      [](sim::Run& run) { run.assisted = true; },
  };
  for (const auto change : changes) {
    sim::Run copy = game.run;
    ASSERT_EQ(run_hash(copy), run_hash(game.run));
    change(copy);
    EXPECT_NE(run_hash(copy), run_hash(game.run));
  }
}

TEST(Run, ItsHuntRecordKeepsWhereAHunterThoughtThePlayerWas) {
  Playground game(room("S.........h", 20));
  ASSERT_TRUE(game.wait_for(ai::Mode::chase, seconds(3)));
  game.hold("", 6);
  const HuntSample& latest = game.run.hunt.back();
  EXPECT_EQ(latest.alarm, Alarm::chase);
  EXPECT_TRUE(within(latest.hunters.at(0).quarry.value(), latest.feet, tiles(1)));
}

/// Two players, each with buttons of their own.
struct Pair : Playground {
  explicit Pair(std::string_view sketch) : Playground(sketch) { run = begin_run(world, {}, {}, 2); }

  void hold_both(std::string_view first, std::string_view second, int steps) {
    const std::array<Input, 2> inputs{{{support::press(first)}, {support::press(second)}}};
    for (Events events; steps-- > 0;) {
      step(run, world, inputs, events);
      history.insert(history.end(), events.begin(), events.end());
    }
  }
};

TEST(Seats, ShareKeysAndEachEventSaysWhoseItIs) {
  Pair game(".........R..\nr...S....R.X");
  game.hold_both("", "left", 40);
  EXPECT_EQ(game.last(Seen::took_key).who, ActorId::player(1));
  game.hold_both("right", "", 80);
  EXPECT_EQ(game.last(Seen::opened_door).who, ActorId::player(0));
  EXPECT_EQ(game.state.outcome, Outcome::won);
}

TEST(Seats, AHunterGoesForTheOneThatItSees) {
  Pair game("X.#.........\n..#.........\nS.#........h");
  game.state.players[1].body.feet = feet_in({4, 2});
  game.hold_both("", "", seconds(3));
  EXPECT_EQ(game.enemy().brain.lead.about, ActorId::player(1));
  EXPECT_EQ(game.state.players[0].hearts, 4);
  EXPECT_LT(game.state.players[1].hearts, 4);
}

TEST(Seats, PlayGoesOnUntilBothAreDown) {
  Pair game(kSpikeRun);
  game.hold_both("right", "", seconds(20));
  ASSERT_TRUE(game.state.players[0].is_finished());
  EXPECT_EQ(game.state.outcome, Outcome::playing);
  while (game.count(Seen::revived) == 0 && game.state.tick < seconds(60))
    game.hold_both("", "right", 1);
  EXPECT_EQ(game.count(Seen::revived), 2);
}

}  // namespace
}  // namespace hollowrun::sim
