#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace hollowrun::audio {

/// A place in a cycle; it wraps round by overflowing.
using Phase = std::uint32_t;
inline constexpr float kPhasesPerCycle = 4294967296.0F;

/// One cycle of a wave.
class Wavetable {
 public:
  static const Wavetable& sine();
  /// From the strengths of the first harmonics. It has the power of a sine.
  explicit Wavetable(std::span<const float> harmonics);

  float at(Phase phase) const {
    const Phase index = phase >> kFractionBits;
    const auto fraction = static_cast<float>(static_cast<int>(phase & (kFractions - 1)));
    return samples_[index] + (samples_[index + 1] - samples_[index]) * (fraction / kFractions);
  }

 private:
  static constexpr int kFractionBits = 22;
  static constexpr int kFractions = 1 << kFractionBits;
  static constexpr int kSamples = 1 << (32 - kFractionBits);

  Wavetable();

  std::array<float, kSamples + 1> samples_{};
};

}  // namespace hollowrun::audio
