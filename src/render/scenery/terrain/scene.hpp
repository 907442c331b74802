#pragma once

#include <functional>

#include "scenery/stamps.hpp"
#include "scenery/terrain/cave_map.hpp"
#include "scenery/terrain/landscape.hpp"

namespace hollowrun::render::scenery {

/// What every part of a level's picture is painted from.
struct Scene {
  const level::Level& level;
  const Landscape& land;
  const Look& look;
  Stamps& stamps;
  Luck luck;
  CaveMap caves{level, look};
};

/// A colour between the sky side's and that of the caves at this place.
template <typename Pick>
Colour by_side(const Scene& scene, Point at, float cave, Pick pick) {
  const Colour sky = std::invoke(pick, scene.look.terrain.sky);
  const float share = ramp(cave, 0.15F, 0.85F);
  if (share == 0) return sky;
  return mix(sky,
             scene.caves.mixed(at, [&](const Cave& kind) { return std::invoke(pick, kind.side); }),
             share);
}

inline bool belongs_at(const Scene& scene, const Prop& prop, TilePos at) {
  if (!scene.land.is_cave(at)) return prop.where != Where::cave;
  return prop.where != Where::sky &&
         (!prop.cave || prop.cave == scene.caves.kind_at(corner_of(at)));
}

inline Colour wall_colour_at(const Scene& scene, Point at) {
  return scene.caves.mixed(at, [](const Cave& cave) { return cave.wall.near; });
}

/// The tint of a thing that gives no light of its own. Lamps and glows bring it back.
inline Colour ambient_at(const Scene& scene, Point at) {
  const Colour far = scene.caves.mixed(at, [](const Cave& cave) { return cave.wall.far; });
  return mix(kWhite, mix(far, kWhite, 0.48F), scene.land.around(at).gloom);
}

inline constexpr Tones kLava{rgb(0xffe95c), rgb(0xff8a1e), rgb(0xd8361a)};
inline constexpr Tones kIce{rgb(0xeafdff), rgb(0x8fdcf5), rgb(0x4a9fdc)};
inline constexpr Tones kDraught{rgb(0xc8fff4), rgb(0x1490a0), rgb(0x0c3848)};

}  // namespace hollowrun::render::scenery
