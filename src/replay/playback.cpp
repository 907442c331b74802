#include "hollowrun/replay/playback.hpp"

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
  if (++steps_taken_ < steps()) return;
  run_.state.outcome = recording_->result.outcome;
  const sim::Player& player = run_.state.players.front();
  if (run_.state.outcome == sim::Outcome::won)
    events.push_back({sim::Event::Kind::won, player.body.feet, player.id});
}

}  // namespace hollowrun::replay
