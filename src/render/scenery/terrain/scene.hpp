#pragma once

#include <functional>

#include "scenery/stamps.hpp"
#include "scenery/terrain/landscape.hpp"

namespace hollowrun::render::scenery {

/// What every part of a level's picture is painted from.
struct Scene {
  const level::Level& level;
  const Landscape& land;
  const Look& look;
  Stamps& stamps;
  Luck luck;
};

/// A colour between the sky side's and the cave side's.
template <typename Pick>
Colour by_side(const Rockwork& terrain, float cave, Pick pick) {
  return mix(std::invoke(pick, terrain.sky), std::invoke(pick, terrain.cave),
             ramp(cave, 0.15F, 0.85F));
}

/// The tint of a thing that gives no light of its own. Lamps and glows bring it back.
inline Colour ambient_at(const Scene& scene, Point at) {
  return mix(kWhite, mix(scene.look.wall.far, kWhite, 0.48F), scene.land.around(at).gloom);
}

inline constexpr Tones kLava{rgb(0xffe95c), rgb(0xff8a1e), rgb(0xd8361a)};
inline constexpr Tones kIce{rgb(0xeafdff), rgb(0x8fdcf5), rgb(0x4a9fdc)};
inline constexpr Tones kDraught{rgb(0xc8fff4), rgb(0x1490a0), rgb(0x0c3848)};

}  // namespace hollowrun::render::scenery
