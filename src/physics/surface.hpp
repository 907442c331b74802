#pragma once

#include <algorithm>
#include <limits>

#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::physics {

inline constexpr int kNoSurface = std::numeric_limits<int>::max();

/// The highest point of a tile's rock under the columns `left` to `right`, or kNoSurface.
inline int rock_surface(level::Tile tile, TilePos at, int left, int right) {
  if (is_solid(tile)) return to_units(at.y);
  if (!is_slope(tile)) return kNoSurface;
  const level::Profile profile = profile_of(tile);
  const int high_side = profile.left_halves > profile.right_halves ? left : right;
  const int offset = std::clamp(high_side - to_units(at.x), 0, kUnitsPerTile);
  return to_units(at.y + 1) - height_at(profile, offset);
}

// The slow paths of the two functions below.
int scan_for_rock(const Box& box, const Terrain& terrain);
int scan_for_ground(const Box& span, int platforms_from, const Terrain& terrain);

/// The highest point of any rock in the tiles under a body's box, or kNoSurface.
inline int highest_rock(const Box& box, const Terrain& terrain) {
  const bool bare = terrain.layout->is_bare(to_tile(box.left), to_tile(box.right - 1),
                                            to_tile(box.top), to_tile(box.bottom - 1));
  return bare ? kNoSurface : scan_for_rock(box, terrain);
}

/// As `ground_between`, with kNoSurface for none.
inline int ground_or_none(int left, int right, int top, int bottom, int platforms_from,
                          const Terrain& terrain) {
  const bool bare =
      terrain.layout->is_bare(to_tile(left), to_tile(right - 1), to_tile(top), to_tile(bottom));
  return bare ? kNoSurface : scan_for_ground({left, top, right, bottom}, platforms_from, terrain);
}

}  // namespace hollowrun::physics
