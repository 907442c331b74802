#pragma once

#include "hollowrun/audio/signal.hpp"

namespace hollowrun::audio {

/// Turns the mix down just before it would clip. It looks one block ahead, so it is one block late.
class Limiter {
 public:
  static constexpr float kCeiling = 0.89F;  // -1 dB.

  Stereo limit(const Stereo& next);

 private:
  Stereo held_;
  float held_safe_gain_ = 1;
  float gain_ = 1;
};

}  // namespace hollowrun::audio
