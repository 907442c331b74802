#pragma once

#include <cstdint>

namespace hollowrun {

inline constexpr int kNoiseAmplitude = 1024;

/// Smooth integer noise from -kNoiseAmplitude to kNoiseAmplitude, with bumps `wavelength` apart.
int smooth_noise(std::uint64_t seed, int x, int y, int wavelength);

/// Layers of smooth noise, each half as long and half as strong as the last; the same range.
int layered_noise(std::uint64_t seed, int x, int y, int wavelength, int layers);

}  // namespace hollowrun
