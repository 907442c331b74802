#include "support/goals.hpp"

#include <gtest/gtest.h>

#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/replay/playback.hpp"
#include "support/playground.hpp"

namespace hollowrun::replay {
namespace {

TEST(RecordedGoals, ReplayExactlyAndTheirPosesBringMolesAndTheTide) {
  for (const level::Goal goal : {level::Goal::rescue, level::Goal::escape}) {
    const sim::World world(support::with_goal(goal, support::room("S..r...............X", 20)),
                           support::bestiary());
    sim::Run run = begin_run(world);
    Recorder recorder(run, world);
    for (sim::Events events; run.state.tick < seconds(1.5);) {
      const sim::Input input{support::press("right")};
      step(run, world, input, events);
      recorder.note(input, run, world, events);
    }
    const formats::RecordedRun read = formats::parse_run(
        formats::write_run(world.level(), std::move(recorder).finish(run).value()), "a.run");
    const sim::World reread(read.level, support::bestiary());
    EXPECT_TRUE(replays_exactly(read.recording, reread));

    Playback playback(read.recording, reread, Playback::By::poses);
    for (sim::Events events; !playback.is_over();) playback.step(events);
    EXPECT_EQ(playback.run().state.captives.size(), int{goal == level::Goal::rescue});
    EXPECT_EQ(playback.run().state.tide.has_value(), goal == level::Goal::escape);
  }
}

}  // namespace
}  // namespace hollowrun::replay
