#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace hollowrun::audio {

inline constexpr int kFramesPerSecond = 48000;
/// Sound is made a block at a time. Pitches and filters move once a block; gains ramp across it.
inline constexpr int kBlockFrames = 64;
inline constexpr float kBlockSeconds = static_cast<float>(kBlockFrames) / kFramesPerSecond;
inline constexpr float kPi = std::numbers::pi_v<float>;
/// 60 dB down: where a decay counts as over.
inline constexpr float kInaudibleGain = 0.001F;

using Block = std::array<float, kBlockFrames>;

struct Stereo {
  Block left{};
  Block right{};
};

inline float gain_of_decibels(float decibels) { return std::pow(10.0F, decibels / 20); }
inline float ratio_of_semitones(float semitones) { return std::exp2(semitones / 12); }

/// Notes are MIDI numbers.
inline constexpr int kMiddleC = 60;
inline float hz_of_note(int note) {
  return 440 * ratio_of_semitones(static_cast<float>(note - 69));
}

/// The gain for each step of a decay that is over in `decay_seconds`.
inline float decay_per(float step_seconds, float decay_seconds) {
  return std::pow(kInaudibleGain, step_seconds / decay_seconds);
}

inline void add_scaled(Block& to, const Block& from, float gain) {
  const Block source = from;  // A copy cannot overlap `to`, so the loop is vectorised.
  for (int frame = 0; frame < kBlockFrames; ++frame) to[frame] += source[frame] * gain;
}

/// Scales by a gain that slides from one value to the other, since a step would click.
inline void ramp(Block& block, float from, float to) {
  const float slope = (to - from) / kBlockFrames;
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    block[frame] *= from + slope * static_cast<float>(frame + 1);
  }
}

inline void ramp(Stereo& sound, float from, float to) {
  ramp(sound.left, from, to);
  ramp(sound.right, from, to);
}

/// One block's step toward `target`, at a pace that goes from 0 to 1 in `seconds`.
inline float fade_toward(float value, float target, float seconds) {
  const float step = kBlockSeconds / seconds;
  return std::clamp(target, value - step, value + step);
}

}  // namespace hollowrun::audio
