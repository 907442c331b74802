#pragma once

#include <span>

#include "hollowrun/replay/recording.hpp"

namespace hollowrun::replay {

/// What a script gives to a run's next step. Its buttons are for ticks, and wait out a hit-stop.
sim::Input scripted_input(std::span<const physics::Buttons> script, const sim::Run& run);
/// A script ends with its last tick, a win or a death.
bool script_is_over(std::span<const physics::Buttons> script, const sim::Run& run);

/// Whether today's rules give the recorded result, hash and all.
bool replays_exactly(const Recording& recording, const sim::World& world);

/// How long a racer should stand before the start, so that traps and movers are just as they were
/// when the rival set off. None if that would get them noticed or hurt.
int lead_in_ticks(const Recording& rival, const sim::World& world);

/// Plays a recording again. A copy plays on from the same moment. It must not outlive the recording
/// or the world.
class Playback {
 public:
  enum class By : std::uint8_t { rules, poses };

  Playback(const Recording& recording, const sim::World& world, By by);

  const sim::Run& run() const { return run_; }
  bool is_over() const { return steps_taken_ == steps(); }
  int steps() const;
  int steps_taken() const { return steps_taken_; }
  void step(sim::Events& events);

 private:
  const Recording* recording_;
  const sim::World* world_;
  By by_;
  sim::Run run_;
  int steps_taken_ = 0;
};

}  // namespace hollowrun::replay
