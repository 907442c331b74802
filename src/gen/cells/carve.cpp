#include <algorithm>
#include <limits>

#include "cells/cells.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kBedrockTiles = 4;

int depth_of(const Strata& strata) {
  int deepest = 0;
  for (const Column& column : strata.columns.values()) {
    if (column.open) deepest = std::max(deepest, column.floor + column.bed);
  }
  return deepest + kBedrockTiles;
}

void assign(Land& land, TileRect area, TilePos cell) {
  land.change_marks(area, [&](Mark& mark) {
    mark.cell_x = static_cast<std::uint8_t>(cell.x);
    mark.cell_y = static_cast<std::uint8_t>(cell.y);
  });
}

void carve_column(Land& land, const Strata& strata, int x, TilePos cell) {
  const Column column = strata.at(x, cell.y);
  const Column above = strata.at(x, cell.y - 1);
  const int band_top = cell.y == 0 ? 0 : std::min(above.floor + above.bed + 1, column.top() - 1);
  const int band_bottom =
      cell.y + 1 == strata.rows() ? land.marks.height() : column.floor + column.bed + 1;
  assign(land, {x, band_top, 1, band_bottom - band_top}, cell);
  if (!column.open) return;

  const int top = above.hole ? std::min(above.ceiling, column.ceiling) : column.ceiling;
  if (!above.hole) assign(land, {x, top, 1, column.floor - top}, cell);
  const int bottom = column.hole ? strata.at(x, cell.y + 1).top() : column.floor;
  land.level.tiles.fill({x, top, 1, bottom - top}, Tile::air);
  if (column.hole) return;
  const TilePos feet{x, column.floor - 1};
  land.level.tiles[feet] = column.slope;
  land.marks[feet].joined_to = static_cast<std::int16_t>(cell.y);
  land.marks[feet].floor = true;
}

TileRect area_of(const Strata& strata, TilePos cell) {
  const Stretch stretch = strata.land_of(cell);
  int top = std::numeric_limits<int>::max();
  int bottom = 0;
  for (int x = stretch.left; x < stretch.right; ++x) {
    const Column column = strata.at(x, cell.y);
    if (!column.open) continue;
    top = std::min(top, column.ceiling);
    bottom = std::max(bottom, column.floor);
  }
  return {stretch.left, top, stretch.width(), bottom - top};
}

}  // namespace

Land carve(const Strata& strata, const Plan& plan, const Order& order) {
  Land land{.level = {.seed = order.seed,
                      .zone = order.zone->name,
                      .moves = order.moves,
                      .moods = order.moods,
                      .goal = order.goal,
                      .maze = maze_of(plan)}};
  land.level.tiles = {strata.width(), depth_of(strata), Tile::solid};
  land.level.underground = {strata.width(), land.level.tiles.height()};
  land.level.decor.caves = cave_areas(strata, land.level.tiles.height());
  land.marks = {strata.width(), land.level.tiles.height()};
  for_each_tile(plan.bounds(), [&](TilePos cell) {
    land.level.maze[cell].area = area_of(strata, cell);
    const Stretch stretch = strata.land_of(cell);
    for (int x = stretch.left; x < stretch.right; ++x) carve_column(land, strata, x, cell);
  });
  for (const Lock& lock : plan.locks) {
    const int x = strata.door_column(lock);
    const TileRect area{x, strata.at(x, lock.before.y).floor - kDoorTiles, 1, kDoorTiles};
    land.level.doors.push_back({lock.colour, area});
    land.fill({x - 1, area.y, 3, kDoorTiles});
  }
  return land;
}

}  // namespace hollowrun::gen
