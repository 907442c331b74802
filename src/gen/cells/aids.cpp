#include <algorithm>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kHighestVineRootTiles = 9;  // Above the ledge.

/// How an aid stands beside the ledge that it leads to.
struct Fit {
  Range rise;
  int gap = 0;
  int width = 1;
};

constexpr Fit fit_of(Aid aid) {
  switch (aid) {
    case Aid::spring: return {{4, 6}, 1, 1};
    case Aid::mushroom: return {{4, 5}, 1, 1};
    case Aid::vine: return {{5, 24}, 1, 1};
    case Aid::updraught: return {{5, 24}, 1, 2};
    case Aid::lift: break;
  }
  return {{6, level::kLongestTripTiles}, 0, 3};
}

void add_gem_column(Land& land, TileRect shaft) {
  std::vector<TilePos> gems;
  for (int y = shaft.y + 2; y < shaft.bottom() - 2 && gems.size() < 4; y += 2) {
    gems.push_back({shaft.x, y});
  }
  land.add_figure(Figure::Rank::lead, gems);
}

/// `shaft` reaches from over the ledge down to the tile that the aid is used from.
bool install(Land& land, Aid aid, TileRect shaft, Random& random) {
  const TilePos foot{shaft.x, shaft.bottom() - 1};
  switch (aid) {
    case Aid::spring: land.level.tiles[foot] = Tile::spring; break;
    case Aid::mushroom: land.level.tiles[foot] = Tile::mushroom; break;
    case Aid::updraught:
      land.level.tiles.fill({shaft.x, shaft.y + 2, shaft.width, shaft.height - 2}, Tile::updraught);
      break;
    case Aid::vine: {
      const int slack = land.air_run({shaft.x, shaft.y - 1}, kUp, kHighestVineRootTiles);
      if (slack == kHighestVineRootTiles || slack == shaft.y) return false;
      land.level.tiles.fill({shaft.x, shaft.y - slack, 1, shaft.height + slack}, Tile::vine);
      break;
    }
    case Aid::lift:
      land.level.movers.push_back(
          {.at = foot,
           .width_tiles = shaft.width,
           .travel = {0, shaft.y + 3 - foot.y},
           .timing = {level::kCycleTicks, random.below(level::kCycleTicks)}});
      break;
  }
  if (aid != Aid::lift) add_gem_column(land, shaft);
  land.take(shaft);
  return true;
}

std::optional<TilePos> build_beside(Land& land, Aid aid, const Ledge& top, int side, int row,
                                    Random& random) {
  const Fit fit = fit_of(aid);
  const Ledge plot = ledge_beside(top, side, fit.gap, 0, fit.width);
  const TilePos foot = land.ground_below(plot.end(-side));
  const int rise = foot.y - top.y;
  if (rise < fit.rise.least || rise > fit.rise.most || land.mark(foot).joined_to <= row) {
    return std::nullopt;
  }
  const TileRect shaft{plot.left, top.y - 2, plot.width(), rise + 3};
  const Ledge gap = ledge_beside(top, side, 0, 0, fit.gap);
  const TileRect base{plot.left - 1, foot.y, plot.width() + 2, 1};
  if (!land.is_free_floor(base) || !land.is_unclaimed(shaft) ||
      !land.is_air({gap.left, shaft.y, gap.width(), shaft.height}) ||
      !land.is_air({top.end(side).x, shaft.y, 1, 3}) || !install(land, aid, shaft, random)) {
    return std::nullopt;
  }
  land.take(base);
  if (aid != Aid::vine) land.remove_footing({plot.left, foot.y, plot.width(), 1});
  return TilePos{side > 0 ? base.x : base.right() - 1, foot.y};
}

/// A vine needs no ceiling if it can hang from the platform itself.
std::optional<TilePos> hang_vine(Land& land, const Ledge& top, int row) {
  const TilePos root{top.left + 1, top.y + 2};
  const TilePos foot = land.ground_below(root);
  const TileRect vine{root.x, root.y, 1, foot.y - root.y};
  const Range rise = fit_of(Aid::vine).rise;
  if (top.is_rock || foot.y - top.y < rise.least || foot.y - top.y > rise.most ||
      land.mark(foot).joined_to <= row || !land.is_unclaimed(vine)) {
    return std::nullopt;
  }
  land.level.tiles.fill(vine, Tile::vine);
  land.take({root.x - 1, root.y, 3, vine.height + 1});
  return foot;
}

}  // namespace

std::optional<TilePos> build_aid(Land& land, Aid aid, const Ledge& top, int row, Random& random) {
  const int first_side = random.either_way();
  for (const int side : {first_side, -first_side}) {
    if (const auto foot = build_beside(land, aid, top, side, row, random)) return foot;
  }
  return aid == Aid::vine ? hang_vine(land, top, row) : std::nullopt;
}

}  // namespace hollowrun::gen
