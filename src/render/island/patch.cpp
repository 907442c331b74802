#include "island/patch.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hollowrun::render {
namespace {

constexpr double kWaveSeconds = 3.2;
// In 256ths of a wave: its front is steep, and its foam trails behind.
constexpr float kFoamRisePhases = 10;
constexpr float kFoamTrailPhases = 120;

}  // namespace

void Patch::stir(double seconds) {
  static const auto foam_by_age = [] {
    std::array<std::uint8_t, 256> foam{};
    for (int age = 0; age < 256; ++age) {
      const float trail = std::max(0.0F, 1 - static_cast<float>(age) / kFoamTrailPhases);
      foam[age] = static_cast<std::uint8_t>(255 * std::min(age / kFoamRisePhases, trail * trail));
    }
    return foam;
  }();
  const auto now = static_cast<int>(std::fmod(seconds / kWaveSeconds, 1) * 256);
  Pixel* const pixels = image.row(0);
  for (const Ripple& ripple : ripples) {
    const std::uint32_t white = foam_by_age[(now - ripple.phase) & 255] * ripple.strength >> 8;
    pixels[ripple.index] = ripple.calm + scaled(~ripple.calm, white);
  }
}

}  // namespace hollowrun::render
