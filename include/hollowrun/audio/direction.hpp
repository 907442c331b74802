#pragma once

#include "hollowrun/audio/cue.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::audio {

struct Score;

/// What should be heard. The mixer fades to it, so it may change at any time.
struct Direction {
  const Score* score = nullptr;
  sim::Alarm alarm = sim::Alarm::calm;
  Volumes volumes;
  bool paused = false;
  bool suspended = false;
};

}  // namespace hollowrun::audio
