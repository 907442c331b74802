#include "plan/plan.hpp"

namespace hollowrun::gen {
namespace {

constexpr TilePos kPitch{level::kCellWidthTiles, level::kCellHeightTiles};
constexpr int kCorridorTiles = 3;

TileRect block_of(TilePos cell) {
  return {cell.x * kPitch.x, cell.y * kPitch.y, kPitch.x, kPitch.y};
}

/// The top left of the little square at a cell's middle.
TilePos hub_of(TilePos cell) { return {block_of(cell).x + 4, block_of(cell).y + 3}; }
TilePos foot_of(TilePos cell) { return hub_of(cell) + TilePos{1, kCorridorTiles - 1}; }

}  // namespace

level::Level diagram_of(const Plan& plan, const Order& order) {
  level::Level level{.seed = order.seed, .zone = order.zone->name};
  level.tiles = {plan.width() * kPitch.x, plan.height() * kPitch.y, level::Tile::solid};
  level.underground = {level.tiles.width(), level.tiles.height()};
  level.moods = order.moods;
  level.goal = order.goal;
  level.maze = maze_of(plan);
  for_each_tile(plan.bounds(), [&](TilePos cell) {
    level.maze[cell].area = block_of(cell);
    const TilePos hub = hub_of(cell);
    for (const TilePos way : {kRight, kDown, kRight + kDown}) {
      const int open = int{plan.is_open(cell, way)};
      level.tiles.fill({hub.x, hub.y, kCorridorTiles + open * way.x * kPitch.x,
                        kCorridorTiles + open * way.y * kPitch.y},
                       level::Tile::air);
    }
  });
  level.start = foot_of(plan.start);
  level.exit = {hub_of(plan.exit).x, hub_of(plan.exit).y, kCorridorTiles, kCorridorTiles};
  for (const Lock& lock : plan.locks) {
    const int x = (foot_of(lock.before).x + foot_of(lock.beyond).x) / 2;
    level.doors.push_back({lock.colour, {x, hub_of(lock.before).y, 1, kCorridorTiles}});
  }
  for (const Cache* cache : plan.caches())
    level.keys.push_back({cache->colour, foot_of(cache->key) + kUp});
  for (const Cache& objective : plan.objectives)
    level.objectives |= level::key_bit(objective.colour);
  return level;
}

}  // namespace hollowrun::gen
