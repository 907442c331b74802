#include "pieces/pieces.hpp"

#include <string>
#include <utility>
#include <vector>

#include "cells/tracing.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

void build_piece(Land& land, const PieceSite& site, int floor_row, Tile pit_tile) {
  const level::Level& drawn = site.drawn();
  const int drawn_floor = drawn.start.y + 1;
  const Tracing tracing(drawn, {site.left, floor_row - drawn_floor}, site.heading, site.copies);
  TileRect area{site.left, floor_row - 1, site.width(), 1};
  for (int x = 0; x < drawn.tiles.width(); ++x) {
    const ColumnRoom room = room_in(drawn, x);
    const TileRect part{x, drawn_floor - room.headroom, 1, room.headroom + room.bed};
    tracing.copy_tiles(part, pit_tile, land.level);
    const TileRect built = tracing.traced(part);
    land.remove_footing(built);
    land.fill(built);
    land.change_marks(built, [](Mark& mark) { mark.in_jump = true; });
    const TilePos deepest{built.x, built.bottom() - 1};
    area = stretched_to(stretched_to(area, {built.x, built.y}), deepest);
    TileRect& cell_area = land.level.maze[land.mark(deepest).cell()].area;
    cell_area = stretched_to(cell_area, deepest);
  }
  tracing.copy_objects(
      [&](const std::string& name) { return name.empty() ? name : site.piece->name + " " + name; },
      land.level);
  for (const level::Spawn& spawn : site.enemies)
    land.level.enemies.push_back(tracing.traced(spawn));

  // Gems are laid with all the others, so that an exact count is met.
  std::vector<TilePos> gems;
  for (const TilePos gem : drawn.gems)
    land.marks[gems.emplace_back(tracing.traced(gem))].filled = false;
  land.add_pattern(GemPattern::Rank::prize, std::move(gems));
  land.pieces.push_back({site.piece->name, area, tracing.traced(drawn.start), site.variant,
                         site.heading, is_roofed(drawn)});
}

}  // namespace

bool is_roofed(const level::Level& drawn) { return is_solid(drawn.tile({0, 0})); }

ColumnRoom room_in(const level::Level& drawn, int column) {
  const int floor = drawn.start.y + 1;
  int top = 0;
  while (top < floor - kDoorTiles && drawn.tile({column, top}) == Tile::solid) ++top;
  int bottom = drawn.tiles.height();
  while (bottom > floor && drawn.tile({column, bottom - 1}) == Tile::solid) --bottom;
  return {floor - top, bottom - floor};
}

void build_pieces(Land& land, const Strata& strata, const Order& order) {
  for (const PieceSite& site : strata.pieces)
    build_piece(land, site, strata.at(site.left, site.row).floor, order.zone->pit_tile);
}

}  // namespace hollowrun::gen
