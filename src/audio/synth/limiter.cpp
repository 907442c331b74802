#include "hollowrun/audio/limiter.hpp"

#include <utility>

namespace hollowrun::audio {

Stereo Limiter::limit(const Stereo& next) {
  constexpr float kRecoverySeconds = 0.5F;
  float peak = kCeiling;
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    peak = std::max(peak, std::max(std::abs(next.left[frame]), std::abs(next.right[frame])));
  }
  const float next_safe_gain = kCeiling / peak;
  // Both ends of the ramp are safe for the held block, and its end is safe for the next.
  const float gain =
      std::min({fade_toward(gain_, 1, kRecoverySeconds), held_safe_gain_, next_safe_gain});
  Stereo out = std::exchange(held_, next);
  ramp(out, gain_, gain);
  gain_ = gain;
  held_safe_gain_ = next_safe_gain;
  return out;
}

}  // namespace hollowrun::audio
