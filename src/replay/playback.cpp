#include "hollowrun/replay/playback.hpp"

#include <algorithm>

namespace hollowrun::replay {

sim::Input scripted_input(std::span<const physics::Buttons> script, const sim::Run& run) {
  return {run.is_playing() ? script[run.state.tick] : physics::Buttons{}};
}

bool script_is_over(std::span<const physics::Buttons> script, const sim::Run& run) {
  return run.state.outcome != sim::Outcome::playing || run.state.tick >= std::ssize(script);
}

bool replays_exactly(const Recording& recording, const sim::World& world) {
  Playback playback(recording, world, Playback::By::rules);
  for (sim::Events events; !playback.is_over();) playback.step(events);
  return result_of(playback.run()) == recording.result;
}

int lead_in_ticks(const Recording& rival, const sim::World& world) {
  const int ticks = rival.result.idle_ticks % level::kCycleTicks;
  sim::State state = begin(world);
  for (sim::Events events; state.tick < ticks && state.outcome == sim::Outcome::playing;) {
    step(state, world, physics::Buttons{}, events);
  }
  return state.tick == ticks && state.tally == sim::Tally{} ? ticks : 0;
}

Playback::Playback(const Recording& recording, const sim::World& world, By by)
    : recording_(&recording), world_(&world), by_(by), run_(begin_run(world)) {}

int Playback::steps() const {
  return by_ == By::rules ? static_cast<int>(recording_->inputs.size()) : recording_->result.ticks;
}

void Playback::step(sim::Events& events) {
  if (by_ == By::rules) {
    sim::step(run_, *world_, recording_->inputs[steps_taken_++], events);
    return;
  }
  act_out_next(run_.state, *world_, recording_->track, events);
  look_round(run_, *world_);
  run_.idle_ticks = std::min(run_.state.tick, recording_->result.idle_ticks);
  if (++steps_taken_ < steps()) return;
  run_.state.outcome = recording_->result.outcome;
  const sim::Player& player = run_.state.players.front();
  if (run_.state.outcome == sim::Outcome::won)
    events.push_back({sim::Event::Kind::won, player.body.feet, player.id});
}

}  // namespace hollowrun::replay
