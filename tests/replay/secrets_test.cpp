#include <gmock/gmock.h>

#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/replay/playback.hpp"
#include "support/playground.hpp"
#include "support/secrets.hpp"

namespace hollowrun::replay {
namespace {

TEST(RecordedSecrets, AreFoundOnTheSameTicksByTheRulesAndByThePoses) {
  const sim::World world(support::behind_cracked_wall(), support::bestiary());
  sim::Run run = begin_run(world);
  Recorder recorder(run, world);
  for (sim::Events events; run.state.tick < seconds(5);) {
    const sim::Input input{support::press(run.state.tick < seconds(2) ? "up" : "right")};
    step(run, world, input, events);
    recorder.note(input, run, world, events);
  }
  const formats::RecordedRun read = formats::parse_run(
      formats::write_run(world.level(), std::move(recorder).finish(run).value()), "a.run");
  const sim::World reread(read.level, support::bestiary());
  EXPECT_TRUE(replays_exactly(read.recording, reread));

  const auto story_by = [&](Playback::By by) {
    std::vector<std::pair<int, int>> story;  // Ticks, and the gems then.
    Playback playback(read.recording, reread, by);
    for (sim::Events events; !playback.is_over();) {
      playback.step(events);
      for (const sim::Event& event : events) {
        if (event.kind == sim::Event::Kind::found_secret ||
            event.kind == sim::Event::Kind::took_prize)
          story.emplace_back(playback.run().state.tick, playback.run().state.players[0].gems);
      }
    }
    return story;
  };
  EXPECT_THAT(story_by(Playback::By::rules), testing::SizeIs(2));
  EXPECT_EQ(story_by(Playback::By::poses), story_by(Playback::By::rules));
}

}  // namespace
}  // namespace hollowrun::replay
