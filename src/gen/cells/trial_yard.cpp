#include "cells/trial_yard.hpp"

#include <vector>

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr Range kPrizeGems{6, 8};

}  // namespace

TrialYard::TrialYard(Land& land, const TrialSite& site, int floor_row, int bed_tiles,
                     const Order& its_order, Random& its_random)
    : order(its_order),
      random(its_random),
      land_(land),
      site_(site),
      feet_row_(floor_row - 1),
      bed_tiles_(bed_tiles) {}

TilePos TrialYard::tile_at(int along, int height) const {
  const int from_wall = length_ + kPrizeRoomTiles - along;
  return {site_.heading > 0 ? site_.right - 1 - from_wall : site_.left + from_wall,
          feet_row_ - height};
}

TileRect TrialYard::columns(int first, int last) const {
  const TilePos corner = tile_at(first, kTrialRoomTiles - 1);
  return stretched_to({corner.x, corner.y}, tile_at(last, -bed_tiles_));
}

void TrialYard::dig(int length, int dry) {
  length_ = length;
  const TileRect whole = columns(1 - kRunwayTiles, length + kPrizeRoomTiles);
  const TileRect bed = columns(dry + 1, length);
  land_.level.trials.push_back({whole, tile_at(1 - kRunwayTiles, 0)});
  land_.level.pits.push_back({bed.x, bed.bottom() - 1, bed.width, 1});
  land_.level.tiles.fill(columns(1, length), Tile::air);
  land_.level.tiles.fill(land_.level.pits.back(), order.zone->pit_tile);
  land_.remove_footing(columns(1, length + kPrizeRoomTiles));
  land_.fill(whole);
}

void TrialYard::put(int along, int height, Tile tile) {
  land_.level.tiles[tile_at(along, height)] = tile;
}

void TrialYard::pile_rock(int along, int from_height, int to_height) {
  for (int height = from_height; height <= to_height; ++height) put(along, height, Tile::solid);
}

void TrialYard::stand_needle(int along, int height) {
  pile_rock(along, -bed_tiles_, height - 1);
  put(along, height, Tile::spikes);
}

void TrialYard::lay_slope(int along, int height, int rise) {
  Column column;
  lay_floor(column, 2 * (feet_row_ + 1 - height - int{rise < 0}), -2 * rise, site_.heading);
  pile_rock(along, -bed_tiles_, height - 1);
  put(along, height, column.slope);
}

/// The far end is filled first, so that even a few gems are out of reach from the stones.
void TrialYard::furnish_prize_room(int height, bool has_heart) {
  std::vector<TilePos> spots;
  for (int in = 1; in <= kPrizeRoomTiles; ++in) pile_rock(length_ + in, 0, height - 1);
  for (int up = 0; up < kPrizeRoomTiles; ++up) {
    for (int in = kPrizeRoomTiles; in > 0; --in)
      spots.push_back(tile_at(length_ + in, height + up));
  }
  if (has_heart) {
    land_.level.items.push_back({level::ItemKind::heart, spots[1]});
    spots.erase(spots.begin() + 1);
  }
  spots.resize(draw(random, kPrizeGems));
  for (const TilePos at : spots) land_.marks[at].filled = false;
  land_.add_pattern(GemPattern::Rank::prize, spots);
}

}  // namespace hollowrun::gen
