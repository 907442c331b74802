#include "hollowrun/core/hash.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun {
namespace {

constexpr int kOne = 1024;

struct Span {
  int index;
  int blend;  // Eased, from 0 to kOne.
};

Span locate(int position, int wavelength) {
  const int offset = ((position % wavelength) + wavelength) % wavelength;
  const std::int64_t t = std::int64_t{offset} * kOne / wavelength;
  return {(position - offset) / wavelength,
          static_cast<int>(t * t * (3 * kOne - 2 * t) / (kOne * kOne))};
}

int corner(std::uint64_t seed, int x, int y) {
  const std::uint64_t packed =
      std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y);
  return static_cast<int>(scramble(seed + packed * kGoldenGamma) % (2 * kNoiseAmplitude)) -
         kNoiseAmplitude;
}

int mix(int from, int to, int blend) { return from + (to - from) * blend / kOne; }

}  // namespace

int smooth_noise(std::uint64_t seed, int x, int y, int wavelength) {
  const Span across = locate(x, wavelength);
  const Span down = locate(y, wavelength);
  const auto row = [&](int index) {
    return mix(corner(seed, across.index, index), corner(seed, across.index + 1, index),
               across.blend);
  };
  return mix(row(down.index), row(down.index + 1), down.blend);
}

int layered_noise(std::uint64_t seed, int x, int y, int wavelength, int layers) {
  int sum = 0;
  int total_weight = 0;
  for (int layer = 0; layer < layers && (wavelength >> layer) > 0; ++layer) {
    const int weight = 1 << (layers - 1 - layer);
    sum += weight * smooth_noise(scramble(seed + layer), x, y, wavelength >> layer);
    total_weight += weight;
  }
  return total_weight == 0 ? 0 : sum / total_weight;
}

}  // namespace hollowrun
