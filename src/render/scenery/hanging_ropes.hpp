#pragma once

#include <vector>

#include "hollowrun/level/level.hpp"

namespace hollowrun::render {

/// Each column of rope tiles.
inline std::vector<TileRect> ropes_in(const level::Level& level) {
  std::vector<TileRect> ropes;
  const auto is_rope = [&](TilePos at) { return level.tile(at) == level::Tile::rope; };
  for_each_tile(level.tiles.bounds(), [&](TilePos top) {
    if (!is_rope(top) || is_rope(top - TilePos{0, 1})) return;
    TileRect& rope = ropes.emplace_back(TileRect{top.x, top.y, 1, 1});
    while (is_rope({top.x, rope.bottom()})) ++rope.height;
  });
  return ropes;
}

}  // namespace hollowrun::render
