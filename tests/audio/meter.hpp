#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "hollowrun/audio/signal.hpp"

namespace hollowrun::audio {

using Recording = std::vector<Stereo>;

/// Levels in decibels: peaks against full scale, and loudness in LUFS, after ITU-R BS.1770.
struct Levels {
  double peak = 0;
  double loudness = 0;  // Of the whole, leaving out its quiet stretches.
  double loudest_moment = 0;
  double balance = 0;  // How much louder the right is than the left.
};

namespace meter {

constexpr double kNoPower = 1e-20;
constexpr int kSliceBlocks = kFramesPerSecond / kBlockFrames / 10;
constexpr int kSlicesPerMoment = 4;

inline double decibels(double power) { return 10 * std::log10(power + kNoPower); }
inline double lufs(double power) { return decibels(power) - 0.691; }

struct Biquad {
  std::array<double, 3> b;
  std::array<double, 2> a;
  std::array<double, 2> state{};

  double pass(double in) {
    const double out = b[0] * in + state[0];
    state = {b[1] * in - a[0] * out + state[1], b[2] * in - a[1] * out + kNoPower};
    return out;
  }
};

/// The mean power of one side in each tenth of a second, weighted as the ear would.
inline std::vector<double> slice_powers(std::span<const Stereo> sound, Block Stereo::*side) {
  static_assert(kFramesPerSecond == 48000, "The standard gives these coefficients for 48 kHz");
  Biquad head{{1.53512485958697, -2.69169618940638, 1.19839281085285},
              {-1.69065929318241, 0.73248077421585}};
  Biquad low_cut{{1, -2, 1}, {-1.99004745483398, 0.99007225036621}};
  std::vector<double> powers(
      std::max<std::size_t>((sound.size() + kSliceBlocks - 1) / kSliceBlocks, kSlicesPerMoment));
  for (std::size_t block = 0; block < sound.size(); ++block) {
    double energy = 0;
    for (const float sample : sound[block].*side) {
      const double weighted = low_cut.pass(head.pass(sample));
      energy += weighted * weighted;
    }
    powers[block / kSliceBlocks] += energy / (kSliceBlocks * kBlockFrames);
  }
  return powers;
}

inline double mean_above(std::vector<double> powers, double gate_lufs) {
  std::erase_if(powers, [&](double power) { return lufs(power) < gate_lufs; });
  return powers.empty() ? 0 : std::reduce(powers.begin(), powers.end()) / powers.size();
}

}  // namespace meter

inline float peak_of(std::span<const Stereo> sound) {
  float peak = 0;
  for (const Stereo& block : sound) {
    for (const float sample : block.left) peak = std::max(peak, std::abs(sample));
    for (const float sample : block.right) peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

inline Levels levels_of(std::span<const Stereo> sound) {
  using namespace meter;
  const std::vector<double> left = slice_powers(sound, &Stereo::left);
  const std::vector<double> right = slice_powers(sound, &Stereo::right);
  std::vector<double> moments(left.size() - kSlicesPerMoment + 1);
  for (std::size_t first = 0; first < moments.size(); ++first) {
    for (std::size_t slice = first; slice < first + kSlicesPerMoment; ++slice) {
      moments[first] += (left[slice] + right[slice]) / kSlicesPerMoment;
    }
  }
  constexpr double kSilenceLufs = -70;
  const double gate = std::max(lufs(mean_above(moments, kSilenceLufs)) - 10, kSilenceLufs);
  return {.peak = decibels(std::pow(peak_of(sound), 2)),
          .loudness = lufs(mean_above(moments, gate)),
          .loudest_moment = lufs(*std::max_element(moments.begin(), moments.end())),
          .balance = decibels(std::reduce(right.begin(), right.end())) -
                     decibels(std::reduce(left.begin(), left.end()))};
}

/// The largest change of slope from one sample to the next: tiny for a low tone, large at a click.
inline float sharpest_kink(std::span<const Stereo> sound) {
  float sharpest = 0;
  for (const auto side : {&Stereo::left, &Stereo::right}) {
    int seen = 0;
    float last = 0;
    float slope = 0;
    for (const Stereo& block : sound) {
      for (const float sample : block.*side) {
        if (++seen > 2) sharpest = std::max(sharpest, std::abs(sample - last - slope));
        slope = sample - last;
        last = sample;
      }
    }
  }
  return sharpest;
}

}  // namespace hollowrun::audio
