#include "cells/cells.hpp"
#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kArenaPitTiles = 3;
constexpr int kPerchTiles = 3;

}  // namespace

void build_arena(Land& land, const Strata& strata, const Order& order) {
  const Stretch hall = *strata.arena;
  const int floor = strata.at(hall.left, hall.row).floor;
  const TileRect area{hall.left, floor - kArenaHeightTiles, hall.width(), kArenaHeightTiles};
  const bool entered_from_left = strata.at(hall.left - 1, hall.row).open;
  const int inward = entered_from_left ? 1 : -1;
  // Everything is placed by how far along the hall it starts, from the way in.
  const auto along = [&](int distance, int width = 1) {
    return entered_from_left ? hall.left + distance : hall.right - distance - width;
  };
  const int length = hall.width();
  level::Level& level = land.level;

  const TileRect pit{along(length / 3 - 1, kArenaPitTiles), floor, kArenaPitTiles, 1};
  level.tiles.fill(pit, level::Tile::lava);
  level.pits.push_back(pit);
  land.remove_footing({pit.x, floor - 1, pit.width, 1});

  const std::array<int, kArenaCrushers> crushers{length * 11 / 20, length * 15 / 20};
  for (int index = 0; index < kArenaCrushers; ++index) {
    const int period = level::kCycleTicks / 2;
    level.traps.push_back({.kind = kArenaTrap,
                           .at = {along(crushers.at(index)), area.y},
                           .reach_tiles = kArenaHeightTiles,
                           .timing = {period, index * period / 2}});
  }

  // The first perch is also the step back up to the way in.
  for (const int distance : {2, length / 3 + 3, (crushers[0] + crushers[1]) / 2 - 1, length - 7}) {
    const int left = along(distance, kPerchTiles);
    land.add_platform({left, left + kPerchTiles, floor - 1 - kEasyRiseTiles}, hall.row);
  }

  level.enemies.push_back({order.boss->name, {along(length - 8), floor - 1}, -inward});
  land.pedestals.push_back({along(length - 3), floor - 1});
  level.lanterns.push_back({along(-3), floor - 1 - kArenaSinkTiles});
  level.decor.landmarks.push_back({"arena", area});
  land.fill({area.x - 3, area.y, area.width + 6, area.height});
}

}  // namespace hollowrun::gen
