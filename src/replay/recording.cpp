#include "hollowrun/replay/recording.hpp"

#include <tuple>
#include <utility>

namespace hollowrun::replay {

Result result_of(const sim::Run& run) {
  const sim::State& state = run.state;
  return {state.outcome, state.tick,    state.tally.damage, state.tally.deaths,
          run.assisted,  run_hash(run), run.idle_ticks};
}

bool is_better(const Result& one, const Result& other) {
  const auto rank = [](const Result& result) {
    return std::tuple(result.outcome != sim::Outcome::won, result.assisted, result.timed_ticks());
  };
  return rank(one) < rank(other);
}

Recorder::Recorder(const sim::Run& run, const sim::World& world)
    : props_shown_(props_of(run.state)),
      recording_{.enemies = !world.has_enemies_off(),
                 .track = {frame_of(run.state, world, {}, props_shown_)}} {}

void Recorder::note(const sim::Input& input, const sim::Run& run, const sim::World& world,
                    const sim::Events& events) {
  is_too_long_ = std::ssize(recording_.inputs) == kMostRecordedSteps;
  if (is_too_long_) return;
  recording_.inputs.push_back(input);
  Track& track = recording_.track;
  if (run.state.tick == std::ssize(track))
    track.push_back(frame_of(run.state, world, events, props_shown_));
}

std::optional<Recording> Recorder::finish(const sim::Run& run) && {
  if (is_too_long_) return std::nullopt;
  recording_.result = result_of(run);
  return std::move(recording_);
}

Recording record(std::span<const sim::Input> inputs, const sim::World& world) {
  sim::Run run = begin_run(world);
  Recorder recorder(run, world);
  sim::Events events;
  for (const sim::Input& input : inputs) {
    if (run.state.outcome == sim::Outcome::won) break;
    step(run, world, input, events);
    recorder.note(input, run, world, events);
  }
  return std::move(recorder).finish(run).value();
}

}  // namespace hollowrun::replay
