#include <algorithm>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kHighestVineRootTiles = 9;  // Above the ledge.

/// How an aid stands beside the ledge that it leads to.
struct Fit {
  Range rise;
  int width = 1;
  bool needs_flat = true;
};

constexpr Fit fit_of(Aid aid) {
  switch (aid) {
    case Aid::spring: return {{4, 6}};
    case Aid::mushroom: return {{4, 5}};
    case Aid::vine: return {{5, 24}, 1, false};
    case Aid::updraught: return {{6, 30}, 2, false};
    case Aid::lift: break;
  }
  return {{6, level::kLongestTripTiles}, 3};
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
  if (is_bouncy(land.tile(foot)) || aid == Aid::vine) add_gem_column(land, shaft);
  land.take(shaft);
  return true;
}

bool build_on(Land& land, Aid aid, const Ledge& top, const Ledge& plot, int row, Random& random) {
  const Fit fit = fit_of(aid);
  const int side = plot.left < top.left ? -1 : 1;
  const TilePos foot = land.ground_below(plot.end(-side));
  const int rise = foot.y - top.y;
  if (rise < fit.rise.least || rise > fit.rise.most || land.mark(foot).joined_to <= row) {
    return false;
  }
  // Over a slope or a platform, a vine or an updraught starts a jump above the ground.
  const TileRect base{plot.left, foot.y, plot.width(), 1};
  const bool stands = land.is_free_floor(base) && land.mark(foot - TilePos{side, 0}).floor;
  const TileRect shaft{plot.left, top.y - 2, plot.width(), rise + (stands ? 3 : 1)};
  const int near = top.end(side).x;
  const TileRect way_off{std::min(near, plot.left), shaft.y, magnitude(plot.end(side).x - near) + 1,
                         3};
  const auto is_spare = [&](TilePos at) {
    return land.tile(at) == Tile::air && !land.mark(at).taken;
  };
  const bool has_room = aid == Aid::vine ? land.all(shaft, is_spare) : land.is_unclaimed(shaft);
  const TileRect way_over{base.x - 2, foot.y - 4, base.width + 4, 4};
  if ((fit.needs_flat && !(stands && land.is_air(way_over))) || !has_room ||
      !land.is_air(way_off) || !install(land, aid, shaft, random)) {
    return false;
  }
  land.take({base.x - 1, foot.y, base.width + 2, 1});
  land.change_marks(way_off, [](Mark& mark) { mark.in_jump = true; });
  if (!stands || aid == Aid::vine) return true;
  land.remove_footing(base);
  land.change_marks(way_over, [](Mark& mark) { mark.in_jump = true; });
  return true;
}

/// A vine needs no ceiling if it can hang from the platform itself.
bool hang_vine(Land& land, const Ledge& top, int row) {
  const TilePos root{top.left + 1, top.y + 2};
  const TilePos foot = land.ground_below(root);
  const TileRect vine{root.x, root.y, 1, foot.y - root.y};
  const Range rise = fit_of(Aid::vine).rise;
  if (top.is_rock || foot.y - top.y < rise.least || foot.y - top.y > rise.most ||
      land.mark(foot).joined_to <= row || !land.is_unclaimed(vine)) {
    return false;
  }
  land.level.tiles.fill(vine, Tile::vine);
  land.take({root.x - 1, root.y, 3, vine.height + 1});
  return true;
}

}  // namespace

bool build_aid(Land& land, Aid aid, const Ledge& top, int row, Random& random) {
  const int first_side = random.either_way();
  for (const int gap : {1, 2, 0}) {
    // A body that steps off the ledge must not land on a spring, and a lift docks against it.
    if (aid == Aid::lift ? gap == 2 : gap == 0 && fit_of(aid).needs_flat) continue;
    for (const int side : {first_side, -first_side}) {
      const Ledge plot = ledge_beside(top, side, gap, 0, fit_of(aid).width);
      if (build_on(land, aid, top, plot, row, random)) return true;
    }
  }
  return aid == Aid::vine && hang_vine(land, top, row);
}

}  // namespace hollowrun::gen
