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

/// The highest point of any rock in the tiles under a box, or kNoSurface.
inline int highest_rock(const Box& box, const Terrain& terrain) {
  const TileRect area = tiles_under(box);
  for (int y = area.y; y < area.bottom(); ++y) {
    int highest = kNoSurface;
    for (int x = area.x; x < area.right(); ++x) {
      highest = std::min(highest, rock_surface(terrain.tile({x, y}), {x, y}, box.left, box.right));
    }
    if (highest != kNoSurface) return highest;
  }
  return kNoSurface;
}

/// As `ground_between`, with kNoSurface for none.
inline int ground_or_none(int left, int right, int top, int bottom, int platforms_from,
                          const Terrain& terrain) {
  int highest = kNoSurface;
  for (int y = to_tile(top); y <= to_tile(bottom) && highest == kNoSurface; ++y) {
    for (int x = to_tile(left); x <= to_tile(right - 1); ++x) {
      const level::Tile tile = terrain.tile({x, y});
      if (tile == level::Tile::air) continue;
      const int surface = is_one_way(tile) && to_units(y) >= platforms_from
                              ? to_units(y)
                              : rock_surface(tile, {x, y}, left, right);
      if (surface >= top && surface <= bottom) highest = std::min(highest, surface);
    }
  }
  return highest;
}

}  // namespace hollowrun::physics
