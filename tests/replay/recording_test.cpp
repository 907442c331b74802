#include <gmock/gmock.h>

#include <set>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/replay/playback.hpp"
#include "support/playground.hpp"
#include "support/refuses.hpp"

namespace hollowrun::replay {
namespace {

using support::Refuses;
using Seen = sim::Event::Kind;

constexpr std::string_view kCourse = R"(
    ..............................R....
    ..............................R....
    ..............................R....
    ..............................R....
    .S.*.L......*..r....h.....s...R..X.
    ########^^#########################)";

/// Mashes buttons and assists until it has died twice, and then lets a bot finish.
Recording eventful_run(const sim::World& world) {
  sim::Run run = begin_run(world);
  Recorder recorder(run, world);
  bots::Bot bot(world, bots::Bot::Style::runner);
  Random random("recording", "buttons");
  sim::Input input;
  for (sim::Events events;
       run.state.outcome != sim::Outcome::won && run.state.tick < seconds(600);) {
    if (run.state.tally.deaths >= 2) {
      input = {run.is_playing() ? bot.play(run.state) : physics::Buttons{}};
    } else if (random.percent(8)) {
      input.buttons = {static_cast<std::uint8_t>(random.next())};
      input.assists = {random.percent(10), random.percent(10), random.percent(10)};
    }
    step(run, world, input, events);
    recorder.note(input, run, world, events);
  }
  return std::move(recorder).finish(run).value();
}

class Recorded : public testing::Test {
 protected:
  std::string text() const {
    return formats::unpack_run(formats::write_run(world.level(), recording), "a.run");
  }

  void expect_refused(std::string_view old_words, std::string_view new_words,
                      const std::string& reason) const {
    std::string edited = text();
    const std::size_t at = edited.find(old_words);
    ASSERT_NE(at, std::string::npos) << old_words;
    edited.replace(at, old_words.size(), new_words);
    EXPECT_THAT([&] { formats::parse_run(formats::pack_run(edited), "a.run"); }, Refuses(reason));
  }

  sim::World world{level::read_sketch(kCourse), support::bestiary()};
  Recording recording = eventful_run(world);
};

TEST_F(Recorded, ItsFileReplaysToTheSameHashDeathsAndAssistsIncluded) {
  ASSERT_EQ(recording.result.outcome, sim::Outcome::won);
  ASSERT_GE(recording.result.deaths, 2);
  ASSERT_TRUE(recording.result.assisted);
  const formats::RecordedRun read =
      formats::parse_run(formats::write_run(world.level(), recording), "a.run");
  EXPECT_TRUE(read.level == world.level());
  EXPECT_TRUE(read.recording == recording);
  EXPECT_TRUE(replays_exactly(read.recording, sim::World(read.level, support::bestiary())));
}

TEST_F(Recorded, OneChangedPressOrAssistIsNoticed) {
  Recording pressed = recording;
  pressed.inputs[3].buttons = support::press("right jump throw");
  EXPECT_FALSE(replays_exactly(pressed, world));
  Recording unassisted = recording;
  for (sim::Input& input : unassisted.inputs)
    input.assists.shown_way = input.assists.slowed = input.assists.no_damage = false;
  EXPECT_FALSE(replays_exactly(unassisted, world));
}

TEST_F(Recorded, UnderOtherRulesItsPosesStillShowTheSameRun) {
  ai::Bestiary faster = support::bestiary();
  for (ai::Kind& kind : faster) kind.tuning.run_speed += 20;
  const sim::World changed(world.level(), faster);
  ASSERT_FALSE(replays_exactly(recording, changed));

  Playback truth(recording, world, Playback::By::rules);
  Playback acted(recording, changed, Playback::By::poses);
  const sim::State& real = truth.run().state;
  const sim::State& shown = acted.run().state;
  sim::Events story;
  for (sim::Events events; !acted.is_over();) {
    acted.step(events);
    story.insert(story.end(), events.begin(), events.end());
    while (real.tick < shown.tick) truth.step(events);
    ASSERT_EQ(shown.players[0].body.feet, real.players[0].body.feet) << shown.tick;
    ASSERT_EQ(shown.open_doors, real.open_doors);
    for (const sim::Enemy& enemy : real.enemies) {
      if (enemy.is_finished() || !within(enemy.body.feet, real.players[0].body.feet, tiles(20)))
        continue;
      ASSERT_EQ(shown.enemies[enemy.id.index].body.feet, enemy.body.feet);
      ASSERT_EQ(shown.enemies[enemy.id.index].action, enemy.action);
    }
  }
  EXPECT_EQ(shown.outcome, sim::Outcome::won);
  EXPECT_EQ(shown.gems_taken, real.gems_taken);
  for (const Seen kind : {Seen::took_key, Seen::opened_door, Seen::lit_lantern, Seen::won}) {
    EXPECT_EQ(std::ranges::count(story, kind, &sim::Event::kind), 1) << static_cast<int>(kind);
  }
}

TEST_F(Recorded, ItsTrackKnowsWhenEachKeyWasTaken) {
  Playback playback(recording, world, Playback::By::rules);
  for (sim::Events events; playback.run().state.keys == 0;) playback.step(events);
  EXPECT_EQ(tick_of_key(recording.track, 0), playback.run().state.tick);
  EXPECT_EQ(tick_of_key(recording.track, 1), std::nullopt);
}

TEST_F(Recorded, AFileThatIsCutDamagedOrSomethingElseIsRefused) {
  const std::string bytes = formats::write_run(world.level(), recording);
  const auto reading = [](const std::string& file) {
    return [file] { formats::parse_run(file, "a.run"); };
  };
  EXPECT_THAT(reading(bytes.substr(0, bytes.size() - 9)), Refuses("a.run is damaged or cut short"));
  for (std::size_t at = 20; at < bytes.size(); at += bytes.size() / 16) {
    std::string flipped = bytes;
    flipped[at] ^= 4;
    EXPECT_THAT(reading(flipped), Refuses("damaged")) << at;
  }
  for (const std::string& other :
       {std::string(), std::string("#!/bin/sh"), formats::pack_run("notes")}) {
    EXPECT_THAT(reading(other), Refuses("a.run is not a recorded run"));
  }
}

TEST_F(Recorded, WhatCannotBeTrueIsRefusedWithItsPlace) {
  expect_refused(R"("hollowrun_run":3)", R"("hollowrun_run":4)", "later release");
  expect_refused(R"("won")", R"("lost")", "outcome must be");
  expect_refused(R"("ticks":)", R"("ticks":1)", "holds less than");
  expect_refused(R"("enemies":true)", R"("enemies":false)", "an enemy's number");
  expect_refused("\n\n", "\n648000 0 0 0 0\n\n", "past the limit of 648000 steps");
  expect_refused("\n\n", "\n\n99999999 0 >gm- 4 3 0 0 0\n", "x must be from");
  expect_refused("\n\n", "\n\n0 0 >gq- 4 3 0 0 0\n", "one of the letters mwarsfze");
  expect_refused("\n\n", "\n\n0 0 >r 99 0 m- 4 3 0 0 0\n", "a rope's column must be from");
  expect_refused("\n\n", "\n\n0 0 >gm- 4 3 0 0 2\n", "doors must be from 0 to 1");
  expect_refused("\n\n", "\n\n0 0 >gm- 4 3 0 0 0 C0w 0 0\n", "a prop's number");
  expect_refused("\n\n", "\n\n0 0 >gm- 4 3 1 0 0 $2\n", "gems at risk must be from 0 to 1");
  expect_refused("\n\n", "\n\n0 0 >gm- 4 3 0 0 0\n", "the track is longer than the run");
}

TEST(RunFile, OneThatWouldUnpackPastTheLimitIsRefusedUnread) {
  // A frame's header, which claims a gibibyte.
  const std::string header("\x28\xb5\x2f\xfd\xa0\x00\x00\x00\x40", 9);
  EXPECT_THAT([&] { formats::parse_run(header, "a.run"); }, Refuses("limit of 256 MiB"));
}

TEST(RunFile, VersionOneOpensAndItsPosesPlayToTheWin) {
  const formats::RecordedRun run =
      formats::load_run(support::source_dir() / "tests/replay/version-1.run");
  const sim::World world(run.level, support::bestiary());
  Playback playback(run.recording, world, Playback::By::poses);
  for (sim::Events events; !playback.is_over();) playback.step(events);
  const sim::State& end = playback.run().state;
  EXPECT_EQ(end.outcome, sim::Outcome::won);
  EXPECT_EQ(end.open_doors, level::door_bit(0));
  EXPECT_TRUE(
      box_at(end.players[0].body.feet, world.player_tuning()).overlaps(box_of(run.level.exit)));
}

TEST(RunFile, VersionTwoOpensAndCanBeWatchedAndRaced) {
  const formats::RecordedRun run =
      formats::load_run(support::source_dir() / "tests/replay/version-2.run");
  const sim::World world(run.level, support::bestiary());
  Playback playback(run.recording, world, Playback::By::poses);
  for (sim::Events events; !playback.is_over();) playback.step(events);
  const sim::State& end = playback.run().state;
  EXPECT_EQ(end.outcome, sim::Outcome::won);
  EXPECT_EQ(end.tick, 195);
  EXPECT_EQ(end.players[0].banked_gems, 2);
  EXPECT_TRUE(tick_of_key(run.recording.track, 0));
}

TEST(RunFile, ItsPosesShowContraptionsThingsAndKeysAsTheyWere) {
  level::Level level = level::read_sketch(R"(
      X#.O....l....H..O...a
      ##...........H.......
      r.Q.S5F69*.@*H.h*..%.
      #########__##########
      #########^^##########)");
  level.enemies[0].asleep = true;
  level.enemies[1].carries = 0;
  const sim::World world(level, support::bestiary());
  Random random("recording", "contraptions");
  std::vector<sim::Input> inputs(seconds(240));
  for (std::size_t step = 1; step < inputs.size(); ++step) {
    const physics::Buttons fresh{static_cast<std::uint8_t>(random.next() & 0x2f)};
    inputs[step].buttons = random.percent(6) ? fresh : inputs[step - 1].buttons;
  }
  const Recording recording = record(inputs, world);
  const formats::RecordedRun read =
      formats::parse_run(formats::write_run(level, recording), "a.run");
  ASSERT_TRUE(read.recording == recording);

  Playback truth(recording, world, Playback::By::rules);
  Playback acted(read.recording, world, Playback::By::poses);
  const sim::State& real = truth.run().state;
  const sim::State& shown = acted.run().state;
  std::set<Seen> story;
  for (sim::Events events; !acted.is_over();) {
    acted.step(events);
    for (const sim::Event& event : events) story.insert(event.kind);
    while (real.tick < shown.tick) truth.step(events);
    ASSERT_TRUE(props_of(shown) == props_of(real)) << shown.tick;
    ASSERT_EQ(shown.hazes, real.hazes) << shown.tick;
    ASSERT_EQ(shown.players[0].banked_gems, real.players[0].banked_gems);
    ASSERT_EQ(trapped_count(shown, world), trapped_count(real, world)) << shown.tick;
    for_each_tile(level.tiles.bounds(), [&](TilePos at) {
      ASSERT_EQ(terrain_of(shown, world).tile(at), terrain_of(real, world).tile(at));
    });
  }
  EXPECT_THAT(story, testing::IsSupersetOf({Seen::worked, Seen::sprang, Seen::shattered,
                                            Seen::reset, Seen::took_thing, Seen::threw_thing,
                                            Seen::dropped_key, Seen::spilled_gems}));
}

TEST(RunFile, ItsPosesShowEveryMoveAndTheRopeThatIsHeld) {
  level::Level level = level::read_sketch(R"(
      X#....J.....J...
      ##....J.....J...
      ......J.....J...
      ......J.....J...
      ......J.....J...
      ................
      ....S...........
      #########WWWW###
      #########WWWW###
      #########WWWW###)");
  level.moves = level::kAllMoves;
  const sim::World world(level);
  sim::Run run = begin_run(world);
  Recorder recorder(run, world);
  Random random("recording", "moves");
  sim::Input input;
  std::vector<physics::Body> bodies;
  for (sim::Events events;
       run.state.tick < seconds(120) && run.state.outcome == sim::Outcome::playing;) {
    if (random.percent(10)) input.buttons = {static_cast<std::uint8_t>(random.next() & 31)};
    step(run, world, input, events);
    recorder.note(input, run, world, events);
    bodies.resize(run.state.tick, run.state.players[0].body);
  }
  const Recording recording = std::move(recorder).finish(run).value();
  const formats::RecordedRun read =
      formats::parse_run(formats::write_run(level, recording), "a.run");
  ASSERT_TRUE(read.recording == recording);

  Playback acted(read.recording, world, Playback::By::poses);
  std::set<Seen> story;
  for (const physics::Body& real : bodies) {
    sim::Events events;
    acted.step(events);
    for (const sim::Event& event : events) story.insert(event.kind);
    const physics::Body& shown = acted.run().state.players[0].body;
    ASSERT_EQ(shown.stance, real.stance);
    ASSERT_EQ(shown.manoeuvre, real.manoeuvre);
    ASSERT_TRUE(real.stance != physics::Stance::swinging || shown.rope.anchor == real.rope.anchor);
  }
  EXPECT_THAT(story, testing::IsSupersetOf({Seen::slid, Seen::kicked, Seen::opened_scarf,
                                            Seen::plunged, Seen::stroked, Seen::grabbed}));
}

TEST(Recorder, KeepsTheNearestOfACrowd) {
  const support::Playground game(support::room("cccccccccccc.S", 20));
  const Frame frame = record({}, game.world).track.front();
  ASSERT_EQ(frame.enemies.size(), Frame::kMostEnemies);
  EXPECT_EQ(frame.enemies.front().index, 4);
}

TEST(Recorder, GivesUpOnARunPastItsLimit) {
  const support::Playground game(support::room("S", 5));
  for (const int steps : {kMostRecordedSteps, kMostRecordedSteps + 1}) {
    Recorder recorder(game.run, game.world);
    for (int step = 0; step < steps; ++step) recorder.note({}, game.run, game.world, {});
    EXPECT_EQ(std::move(recorder).finish(game.run).has_value(), steps == kMostRecordedSteps);
  }
}

TEST(Result, AWinBeatsNoWinAndAnHonestOneAnAssistedOne) {
  const auto won = sim::Outcome::won;
  EXPECT_TRUE(is_better({won, 900}, {won, 901}));
  EXPECT_FALSE(is_better({won, 900}, {won, 900}));
  EXPECT_TRUE(is_better({won, 900}, {.outcome = won, .ticks = 5, .assisted = true}));
  EXPECT_TRUE(is_better({.outcome = won, .ticks = 900, .assisted = true}, {sim::Outcome::dead, 5}));
}

}  // namespace
}  // namespace hollowrun::replay
