#include "hollowrun/campaign/walk.hpp"

#include <algorithm>

#include "hollowrun/island/walking.hpp"

namespace hollowrun::campaign {
namespace {

constexpr int kRoadSpeed = tiles_per_second(19);
constexpr int kOpenSpeed = tiles_per_second(16);
constexpr int kWoodSpeed = tiles_per_second(13);
constexpr int kSidleTiles = 3;
constexpr int kDiagonalPercent = 71;

int speed_at(const island::Map& map, TilePos at) {
  using island::Biome;
  if (map.roads[at] != island::Road::none) return kRoadSpeed;
  const Biome here = map.biomes[at];
  const bool thick = here == Biome::forest || here == Biome::snow_forest || here == Biome::swamp;
  return thick ? kWoodSpeed : kOpenSpeed;
}

/// A move along one axis. Before an obstacle it stops in the middle of the tile, clear of the edge.
Vec stride(const island::Map& map, Vec feet, TilePos way, int speed) {
  const TilePos here = tile_of(feet);
  if (!island::can_walk(map, here + way)) {
    const Vec room = centre_of(here) - feet;
    speed = std::clamp(room.x * way.x + room.y * way.y, 0, speed);
  }
  return feet + Vec{way.x * speed, way.y * speed};
}

/// The side on which the nearer gap in the obstacle ahead lies; 0,0 if there is none.
TilePos side_of_gap(const island::Map& map, TilePos here, TilePos way) {
  TilePos best;
  int reach = kSidleTiles;
  for (const TilePos side : {TilePos{way.y, way.x}, TilePos{-way.y, -way.x}}) {
    TilePos at = here + side;
    for (int steps = 1; steps <= reach && island::can_walk(map, at); ++steps, at = at + side) {
      if (!island::can_walk(map, at + way)) continue;
      best = side;
      reach = steps - 1;
    }
  }
  return best;
}

}  // namespace

Vec walk(const island::Map& map, Vec feet, TilePos way) {
  const int speed = speed_at(map, tile_of(feet));
  if (way.x != 0 && way.y != 0) {
    const int share = speed * kDiagonalPercent / 100;
    return stride(map, stride(map, feet, {way.x, 0}, share), {0, way.y}, share);
  }
  const Vec ahead = stride(map, feet, way, speed);
  if (ahead != feet) return ahead;
  return stride(map, feet, side_of_gap(map, tile_of(feet), way), speed);
}

}  // namespace hollowrun::campaign
