#include "cells/yard.hpp"

#include <algorithm>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kBedTiles = 2;
constexpr int kCartTiles = 4;
constexpr int kRopeTipHeight = 2;

}  // namespace

Yard::Yard(Land& land, const Course& its_course, int floor_row, const Order& order,
           Random& its_random)
    : course(its_course),
      random(its_random),
      tightness(std::clamp(order.difficulty + its_course.intensity - 1, kEasiest, kHardest)),
      land_(land),
      feet_row_(floor_row - 1),
      harm_(order.zone->pit_tile),
      freezes_(order.zone->cover.ice_percent > 0) {}

TilePos Yard::tile_at(int along, int height) const {
  return {course.heading > 0 ? course.left + along : course.right - 1 - along, feet_row_ - height};
}

void Yard::put(int along, int height, Tile tile) {
  land_.level.tiles[tile_at(along, height)] = tile;
}

void Yard::level_at(int along, int height) {
  for (int dug = -1; dug >= height; --dug) put(along, dug, Tile::air);
  for (int piled = 0; piled < height; ++piled) put(along, piled, Tile::solid);
}

int Yard::slope_from(int along, int height, int rise, bool gentle) {
  const int columns = gentle ? 2 : 1;
  const int foot = std::min(height, height + rise);
  for (int part = 0; part < columns; ++part) {
    Column column;
    lay_floor(column, 2 * (feet_row_ + 1 - height) - part * rise, -2 * rise / columns,
              course.heading);
    level_at(along + part, foot);
    put(along + part, foot, column.slope);
  }
  return along + columns;
}

void Yard::dig_bed(int from, int to, int height) {
  const int bottom = height - kBedTiles;
  const int left = std::min(tile_at(from, 0).x, tile_at(to - 1, 0).x);
  const TileRect lowest{left, feet_row_ - bottom, to - from, 1};
  if (course.harms) {
    const int headroom = design_of(course.feature).headroom;
    record_hazard(land_, {left, feet_row_ + 1 - headroom, to - from, headroom - bottom},
                  tile_at(0, 0), tile_at(width() - 1, 0));
    land_.level.pits.push_back(lowest);
  }
  for (int along = from; along < to; ++along) level_at(along, bottom);
  if (course.harms) {
    land_.level.tiles.fill(lowest, harm_);
  } else {
    land_.level.tiles.fill({left, lowest.y + 1 - kBedTiles, lowest.width, kBedTiles},
                           Tile::deep_water);
  }
}

void Yard::stand_stone(int along, int stone_width, int height) {
  for (int column = along; column < along + stone_width; ++column) {
    for (int row = -kBedTiles; row < height; ++row) put(column, row, Tile::solid);
  }
}

void Yard::hang_rock(int along, int rock_width, int height) {
  for (int column = 1; column + 1 < width(); ++column) {
    const int aside = std::max({0, along - column, column - along - rock_width + 1});
    const int lowest = aside == 0 ? height : std::max(height + 1, 1) + aside;
    const int ceiling = land_.air_run(tile_at(column, 0), kUp, feet_row_);
    for (int row = lowest; row < ceiling; ++row) put(column, row, Tile::solid);
  }
}

void Yard::glaze(int along, int height) {
  if (freezes_) put(along, height, Tile::solid_ice);
}

void Yard::hang_rope(int along, int length) {
  for (int row = 0; row < length; ++row) put(along, kRopeTipHeight + row, Tile::rope);
}

void Yard::run_cart(int from, int to) {
  constexpr int kPeriodTicks = level::kCycleTicks / 2;
  land_.level.movers.push_back(
      {.at = {std::min(tile_at(from, 0).x, tile_at(to - 1, 0).x), feet_row_ + 1},
       .width_tiles = kCartTiles,
       .travel = {to - from - kCartTiles, 0},
       .timing = {kPeriodTicks, random.below(kPeriodTicks)}});
}

void Yard::hang_gate(int along,
                     std::initializer_list<std::pair<level::ContraptionKind, int>> controls) {
  hang_rock(along - 1, 3, kDoorTiles);
  const std::string name = fresh_name(land_, level::ContraptionKind::gate);
  const TileRect area{tile_at(along, 0).x, feet_row_ + 1 - kDoorTiles, 1, kDoorTiles};
  land_.level.contraptions.push_back({level::ContraptionKind::gate, area, name});
  land_.fill(area);
  for (const auto& [kind, column] : controls)
    add_contraption(land_, kind, tile_at(column, 0), name);
}

void Yard::lay_gems(const std::vector<TilePos>& gems) {
  std::vector<TilePos> tiles;
  tiles.reserve(gems.size());
  for (const TilePos gem : gems) tiles.push_back(tile_at(gem.x, gem.y));
  land_.add_pattern(GemPattern::Rank::lead, tiles);
}

}  // namespace hollowrun::gen
