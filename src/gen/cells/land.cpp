#include "cells/land.hpp"

#include "cells/ledges.hpp"
#include "cells/set_pieces.hpp"

namespace hollowrun::gen {

using level::Tile;

bool Land::is_air(TileRect area) const {
  return all(area, [&](TilePos at) { return tile(at) == Tile::air; });
}

bool Land::is_rock(TileRect area) const {
  return all(area, [&](TilePos at) { return level.tiles.contains(at) && is_solid(tile(at)); });
}

bool Land::is_unclaimed(TileRect area) const {
  return all(area, [&](TilePos at) {
    return tile(at) == Tile::air && !marks[at].taken && !marks[at].in_jump;
  });
}

bool Land::is_free_floor(TileRect row) const {
  return all(row, [&](TilePos at) {
    return tile(at) == Tile::air && marks[at].floor && !marks[at].taken;
  });
}

TilePos Land::ground_below(TilePos from) const {
  while (!is_slope(tile(from)) && !is_solid(tile(from + kDown)) &&
         !is_one_way(tile(from + kDown))) {
    ++from.y;
  }
  return from;
}

int Land::air_run(TilePos from, TilePos way, int most) const {
  int count = 0;
  for (; count < most && tile(from) == Tile::air; from = from + way) ++count;
  return count;
}

void Land::take(TileRect area) {
  change_marks(area, [](Mark& mark) { mark.taken = true; });
}

void Land::fill(TileRect area) {
  change_marks(area, [](Mark& mark) { mark.taken = mark.filled = true; });
}

void Land::add_footing(TileRect row, int joined_to) {
  change_marks(row, [&](Mark& mark) { mark.joined_to = static_cast<std::int16_t>(joined_to); });
}

void Land::remove_footing(TileRect row) {
  change_marks(row, [](Mark& mark) {
    mark.joined_to = kNoFooting;
    mark.floor = false;
  });
}

void Land::add_platform(const Ledge& ledge, int joined_to, Tile deck) {
  level.tiles.fill(ledge.deck(), deck);
  add_footing(ledge.standing_room(), joined_to);
  change_marks(ledge.standing_room(), [&](Mark& mark) { mark.crumbles = deck == Tile::crumbling; });
}

void Land::add_figure(Figure::Rank rank, std::vector<TilePos> tiles) {
  figures.push_back({rank, std::move(tiles)});
}

std::vector<TilePos> tiles_of(TileRect area) {
  std::vector<TilePos> tiles;
  for_each_tile(area, [&](TilePos at) { tiles.push_back(at); });
  return tiles;
}

Land build_land(const Plan& plan, const Order& order) {
  Strata strata = open_strata(plan, order);
  reserve_sites(strata, plan, order);
  shape_floors(strata, order);
  raise_banks(strata, order);
  shape_ceilings(strata, plan, order);

  Land land = carve(strata, plan, order);
  const auto fill_doors = [&](Tile tile) {
    for (const level::Door& door : land.level.doors) land.level.tiles.fill(door.area, tile);
  };
  fill_doors(Tile::solid);  // No way up may lead through one.
  build_set_pieces(land, strata, order);
  if (strata.arena) build_arena(land, strata, order);
  join_strata(land, strata, order);
  grow_canopy(land, order);
  add_waterfalls(land, strata, order);
  fill_doors(Tile::air);
  return land;
}

}  // namespace hollowrun::gen
