#pragma once

#include <algorithm>
#include <cstdint>

namespace hollowrun::render {

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  /// The same colour with its alpha multiplied by `opacity`, from 0 to 1.
  constexpr Colour faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.0F, 1.0F))};
  }
  constexpr std::uint32_t argb() const {
    return std::uint32_t{a} << 24 | std::uint32_t{r} << 16 | std::uint32_t{g} << 8 | b;
  }
  friend constexpr bool operator==(Colour, Colour) = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), alpha};
}

/// `from` at 0, `to` at 1.
constexpr Colour mix(Colour from, Colour to, float share) {
  const int weight = static_cast<int>(std::clamp(share, 0.0F, 1.0F) * 256);
  const auto channel = [weight](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight) >> 8);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kBlack = rgb(0x000000);
inline constexpr Colour kClear = rgb(0x000000, 0);
/// The outline of whatever can be touched.
inline constexpr Colour kInk = rgb(0x1d1424);

}  // namespace hollowrun::render
