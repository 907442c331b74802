#include "scenery/waters.hpp"

#include <algorithm>
#include <vector>

namespace hollowrun::render::scenery {
namespace {

constexpr int kDeepestRow = 255;

bool floods(level::Tile tile, TilePos way) {
  if (tile == level::Tile::deep_water) return true;
  if (way.y > 0) return tile != level::Tile::air && !is_solid(tile);
  return way.y == 0 && is_slope(tile);
}

}  // namespace

Waters::Waters(const level::Level& level) : rows_(level.tiles.width(), level.tiles.height()) {
  // Rows are visited from the top, so each pool is first met in its highest.
  for_each_tile(rows_.bounds(), [&](TilePos first) {
    if (level.tiles[first] != level::Tile::deep_water || holds(first)) return;
    rows_[first] = 1;
    for (std::vector pool{first}; !pool.empty();) {
      const TilePos from = pool.back();
      pool.pop_back();
      if (is_slope(level.tiles[from])) continue;
      for (const TilePos way : kFourWays) {
        const TilePos at = from + way;
        if (holds(at) || !floods(level.tile(at), way)) continue;
        rows_[at] = static_cast<std::uint8_t>(std::min(at.y - first.y + 1, kDeepestRow));
        pool.push_back(at);
      }
    }
  });
}

}  // namespace hollowrun::render::scenery
