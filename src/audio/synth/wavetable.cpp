#include "hollowrun/audio/wavetable.hpp"

#include <numeric>

#include "hollowrun/audio/signal.hpp"

namespace hollowrun::audio {

Wavetable::Wavetable() {
  for (int index = 0; index < kSamples; ++index) {
    samples_[index] = std::sin(2 * kPi * static_cast<float>(index) / kSamples);
  }
}

const Wavetable& Wavetable::sine() {
  static const Wavetable table;
  return table;
}

Wavetable::Wavetable(std::span<const float> harmonics) {
  const float power =
      std::inner_product(harmonics.begin(), harmonics.end(), harmonics.begin(), 0.F);
  const auto& pure = sine().samples_;
  int multiple = 0;
  for (const float strength : harmonics) {
    ++multiple;
    const float gain = strength / std::sqrt(power);
    for (int index = 0; index < kSamples; ++index) {
      samples_[index] += gain * pure[index * multiple % kSamples];
    }
  }
}

}  // namespace hollowrun::audio
