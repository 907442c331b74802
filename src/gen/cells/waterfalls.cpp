#include "cells/cells.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kWaterfallTiles = 3;
constexpr Range kWaterfallHeightTiles{9, 30};

/// From a ceiling down to level floor, with no rock between.
std::optional<TileRect> waterfall_at(const Land& land, const Strata& strata, int x, int row) {
  int lowest = row;
  while (strata.at(x + 1, lowest).hole) ++lowest;
  const int top = strata.at(x + 1, row).ceiling;
  const TileRect area{x, top, kWaterfallTiles, strata.at(x + 1, lowest).floor - top};
  const auto is_open = [&](TilePos at) {
    return (land.tile(at) == Tile::air || is_one_way(land.tile(at))) && !land.mark(at).taken;
  };
  const bool suits = area.height >= kWaterfallHeightTiles.least &&
                     area.height <= kWaterfallHeightTiles.most &&
                     land.is_rock({x, top - 1, kWaterfallTiles, 1}) && land.all(area, is_open) &&
                     land.is_free_floor({x, area.bottom() - 1, kWaterfallTiles, 1});
  return suits ? std::optional(area) : std::nullopt;
}

}  // namespace

void add_waterfalls(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("waterfalls");
  int wanted = order.most_of(SetPiece::waterfall);
  std::vector<Hole> holes = strata.holes;
  random.shuffle(holes);
  for (const Hole& hole : holes) {
    for (int x = hole.left; wanted > 0 && x + kWaterfallTiles <= hole.right; ++x) {
      const std::optional<TileRect> area = waterfall_at(land, strata, x, hole.row);
      if (!area) continue;
      land.add_landmark(SetPiece::waterfall, *area);
      land.take({x, area->bottom() - 1, kWaterfallTiles, 1});
      --wanted;
      break;
    }
  }
}

}  // namespace hollowrun::gen
