#include "surface.hpp"

namespace hollowrun::physics {

int scan_for_rock(const Box& box, const Terrain& terrain) {
  const int left = to_tile(box.left);
  const int right = to_tile(box.right - 1);
  for (int y = to_tile(box.top); y <= to_tile(box.bottom - 1); ++y) {
    const int highest =
        std::min(rock_surface(terrain.tile({left, y}), {left, y}, box.left, box.right),
                 rock_surface(terrain.tile({right, y}), {right, y}, box.left, box.right));
    if (highest != kNoSurface) return highest;
  }
  return kNoSurface;
}

int scan_for_ground(const Box& span, int platforms_from, const Terrain& terrain) {
  const auto ground_in = [&](TilePos at) {
    const level::Tile tile = terrain.tile(at);
    const int surface = is_one_way(tile) && to_units(at.y) >= platforms_from
                            ? to_units(at.y)
                            : rock_surface(tile, at, span.left, span.right);
    return surface >= span.top && surface <= span.bottom ? surface : kNoSurface;
  };
  for (int y = to_tile(span.top); y <= to_tile(span.bottom); ++y) {
    const int highest =
        std::min(ground_in({to_tile(span.left), y}), ground_in({to_tile(span.right - 1), y}));
    if (highest != kNoSurface) return highest;
  }
  return kNoSurface;
}

}  // namespace hollowrun::physics
