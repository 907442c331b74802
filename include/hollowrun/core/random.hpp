#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "hollowrun/core/hash.hpp"

namespace hollowrun {

/// A seeded stream of numbers that is the same on every compiler.
/// Never draw twice in one expression: compilers order the draws differently.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}
  /// Streams of one seed with different purposes are independent.
  constexpr Random(std::string_view seed, std::string_view purpose, int index = 0)
      : state_(hash_of(hash_text(purpose, hash_text(seed)), index)) {}

  constexpr std::uint64_t next() { return scramble(state_ += kGoldenGamma); }
  /// From 0 to `count` - 1.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
  }
  /// Both ends included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }
  constexpr int either_way() { return below(2) * 2 - 1; }

  template <typename List>
  constexpr const auto& pick(const List& list) {
    return list[below(static_cast<int>(list.size()))];
  }

  template <typename List>
  constexpr void shuffle(List& list) {
    for (int last = static_cast<int>(list.size()) - 1; last > 0; --last) {
      std::swap(list[last], list[below(last + 1)]);
    }
  }

  friend constexpr bool operator==(Random, Random) = default;

 private:
  std::uint64_t state_;
};

inline constexpr int kNoiseAmplitude = 1024;

/// Smooth integer noise from -kNoiseAmplitude to kNoiseAmplitude, with bumps `wavelength` apart.
int smooth_noise(std::uint64_t seed, int x, int y, int wavelength);

/// Layers of smooth noise, each half as long and half as strong as the last; the same range.
int layered_noise(std::uint64_t seed, int x, int y, int wavelength, int layers);

}  // namespace hollowrun
