#include "island/ground_colours.hpp"

#include <cmath>

#include "island/patch.hpp"

namespace hollowrun::render {
namespace {

constexpr Colour kOpenSea = rgb(0x2b76b4);
constexpr Colour kInshoreSea = rgb(0x3aa0cb);
constexpr Colour kSeaFoam = rgb(0xf2fdff);
constexpr Colour kIcyBank = rgb(0x86a9cf);
constexpr Colour kEarthBank = rgb(0xa9814f);
constexpr Colour kDrySand = rgb(0xf1dfa6);
constexpr Colour kWetSand = rgb(0xd9bd80);
constexpr Colour kTurfEdge = rgb(0x4c9447);
constexpr Colour kTurf = rgb(0x84c457);
constexpr Colour kForestFloor = rgb(0x4d9a4e);
constexpr Colour kBogEdge = rgb(0x4a6a4a);
constexpr Colour kBog = rgb(0x64805a);
constexpr Colour kAshenTurf = rgb(0x94866a);
constexpr Colour kBareRock = rgb(0x85757f);
constexpr Colour kAshenRock = rgb(0x4c3c50);
constexpr Colour kPalePatch = rgb(0xe4f09a);
constexpr Colour kDarkPatch = rgb(0x1f5a48);
constexpr Colour kHoarFrost = rgb(0xcfe6df);
constexpr Colour kSnowEdge = rgb(0xaecbe2);
constexpr Colour kSnowfield = rgb(0xf4f9ff);
constexpr Colour kSnowShadow = rgb(0xd3e4f5);
constexpr Colour kSunlitSlope = rgb(0xfdffa8);
constexpr Colour kShadedSlope = rgb(0x0a4460);

}  // namespace

/// A cover's share falls from 1 to 0 over about two tiles.
float GroundColours::inside(const Lie& lie, Lie::Part cover, float beyond_tiles) const {
  return past((lie[cover] - 0.5F + lie[Lie::fray] * 0.13F) * 2 + beyond_tiles);
}

Wash GroundColours::water(const Lie& lie) const {
  const float out = -lie[Lie::inland];
  const float depth = out + lie[Lie::patch] * std::min(out * 0.25F, 1.3F);
  Wash wash(kDeepSea);
  if (depth > 11) return wash;
  wash.with(kOpenSea, past(10 - depth) * 0.4F + (10 - depth) * 0.1F);
  wash.with(kInshoreSea, past(5 - depth) * 0.4F + (5 - depth) * 0.14F);
  wash.with(kShallows, past(2.2F - depth) * 0.45F + (2.2F - depth) * 0.3F);
  if (out > 1) return wash;
  const float shore = std::max(lie[Lie::inland], lie[Lie::bank]);
  wash.with(kSeaFoam, past(shore + 0.2F + lie[Lie::fray] * 0.1F) * 0.9F);
  return wash.with(lie[Lie::frost] > 0.7F ? kIcyBank : kEarthBank, past(lie[Lie::bank]));
}

Wash GroundColours::land(const Lie& lie) const {
  const float patch = lie[Lie::patch] + lie[Lie::fray] * 0.22F;
  const float pale = past((patch - 0.25F) * 5);
  const float dark = past((-patch - 0.35F) * 5);
  Wash wash(kDrySand);
  if (lie[Lie::turf] < 0.9F) wash.with(kWetSand, past(0.35F - lie[Lie::inland]) * 0.7F);
  wash.with(kTurfEdge, inside(lie, Lie::turf, 0.14F));
  wash.with(kTurf, inside(lie, Lie::turf));
  wash.with(kForestFloor, inside(lie, Lie::forest, 0.3F) * 0.5F + inside(lie, Lie::forest, -0.3F));
  wash.with(kBogEdge, inside(lie, Lie::swamp, 0.14F));
  wash.with(kBog, inside(lie, Lie::swamp));
  wash.with(kAshenTurf, std::min(0.9F, lie[Lie::ash] * 2.6F + patch * 0.1F - 0.1F));
  wash.with(kBareRock, inside(lie, Lie::rock));
  wash.with(kAshenRock, inside(lie, Lie::rock) * (lie[Lie::ash] * 1.8F - 0.4F));
  wash.with(kPalePatch, pale * 0.13F).with(kDarkPatch, dark * 0.1F);
  if (lie[Lie::frost] > 0) {
    const float drift = lie[Lie::frost] + patch * 0.25F - 0.66F;
    wash.with(kHoarFrost, lie[Lie::frost] * 0.7F);
    wash.with(kSnowEdge, past(drift * 5 + 0.15F)).with(kSnowfield, past(drift * 5));
    wash.with(kSnowShadow, past(drift * 5) * dark);
  }
  // Mostly in steps, like the art that stands on it.
  const float light = lie[Lie::light] + lie[Lie::fray] * 0.015F;
  const float steep = std::abs(light);
  const float share =
      steep * 0.2F + (past((steep - 0.14F) * 14) + past((steep - 0.33F) * 14)) * 0.08F;
  return wash.with(light > 0 ? kSunlitSlope : kShadedSlope, share * lie[Lie::turf]);
}

}  // namespace hollowrun::render
