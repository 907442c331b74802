#include <algorithm>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kHighestVineRootTiles = 9;  // Above the ledge.
constexpr int kWidestChimneyTiles = 4;
constexpr std::size_t kMostShaftGems = 3;

/// How an aid stands beside the ledge that it leads to.
struct Fit {
  Range rise;
  int width = 1;
};

constexpr Fit fit_of(Aid aid) {
  switch (aid) {
    case Aid::spring: return {{4, 7}};
    case Aid::mushroom: return {{4, 5}};
    case Aid::vine: return {{5, 24}};
    case Aid::updraught: return {{6, 30}, 2};
    case Aid::lift:
    case Aid::chimney: break;
  }
  return {{6, level::kLongestTripTiles}, 3};
}

void add_gem_column(Land& land, TileRect shaft) {
  std::vector<TilePos> gems;
  for (int y = shaft.y + 2; y < shaft.bottom() - 2 && gems.size() < kMostShaftGems; y += 2) {
    gems.push_back({shaft.x, y});
  }
  land.add_pattern(GemPattern::Rank::trail, gems);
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
      // With no ceiling to hang from, it trails from the ledge's own edge.
      const bool trails = slack == kHighestVineRootTiles || slack == shaft.y;
      const TilePos root{shaft.x, trails ? shaft.y + 3 : shaft.y - slack};
      if (trails && !is_solid(land.tile(root + kLeft)) && !is_solid(land.tile(root + kRight)))
        return false;
      land.level.tiles.fill({root.x, root.y, 1, shaft.bottom() - root.y}, Tile::vine);
      break;
    }
    case Aid::lift:
      land.level.movers.push_back(
          {.at = foot,
           .width_tiles = shaft.width,
           .travel = {0, shaft.y + 3 - foot.y},
           .timing = {level::kCycleTicks, random.below(level::kCycleTicks)}});
      break;
    case Aid::chimney: return false;
  }
  if (level::is_bouncy(land.tile(foot)) || aid == Aid::vine) add_gem_column(land, shaft);
  land.take(shaft);
  return true;
}

/// Where an aid would go.
struct AidSite {
  TilePos foot;         // The footing under it, on the ledge's side.
  TileRect base;        // The row of tiles that it stands in or over.
  TileRect shaft;       // The aid's own columns, from over the ledge down.
  TileRect way_off;     // From the top of the shaft to the ledge.
  TileRect way_past;    // For those who only want to get by.
  bool stands = false;  // Otherwise it starts a jump above the ground.
};

AidSite aid_site_at(const Land& land, Aid aid, const Ledge& top, const Ledge& plot) {
  const int side = plot.left < top.left ? -1 : 1;
  const TilePos foot = land.ground_below(plot.end(-side));
  const TileRect base{plot.left, foot.y, plot.width(), 1};
  // An updraught from the floor would bar the way along it, unless the floor ends there.
  const bool bars_way =
      aid == Aid::updraught && !is_solid(land.tile({plot.end(side).x + side, foot.y - 1}));
  const bool stands =
      !bars_way && land.is_free_floor(base) && land.is_free_floor({foot.x - side, foot.y, 1, 1});
  const int near = top.end(side).x;
  return {
      .foot = foot,
      .base = base,
      .shaft = {plot.left, top.y - 2, plot.width(), foot.y - top.y + (stands ? 3 : 1)},
      .way_off = {std::min(near, plot.left), top.y - 2, magnitude(plot.end(side).x - near) + 1, 3},
      .way_past = is_bouncy(aid) ? TileRect{base.x - 1, foot.y - 2, base.width + 2, 2}
                                 : TileRect{base.x - 2, foot.y - 4, base.width + 4, 4},
      .stands = stands};
}

bool has_room_for(const Land& land, Aid aid, const AidSite& site) {
  const auto is_still = [&](TilePos at) {
    return land.tile(at) != Tile::updraught && land.tile(at) != Tile::vine;
  };
  if (!land.is_air(site.way_off) || !land.all(site.shaft.grown(1), is_still)) return false;
  if (aid == Aid::vine) {
    return land.is_air(site.shaft) &&
           land.all(site.shaft, [&](TilePos at) { return !land.mark(at).taken; });
  }
  if (!land.is_unclaimed(site.shaft)) return false;
  if (aid != Aid::updraught)
    return site.stands && land.is_air(site.way_past) &&
           land.all(site.way_past, [&](TilePos at) { return !land.mark(at).filled; });
  // An updraught that brushes a hillside would snatch up whoever walks along it.
  const auto is_off_hillside = [&](TilePos at) { return !is_slope(land.tile(at)); };
  const TileRect shaft = site.shaft;
  // Nor may it stand where the stair from a higher shaft has yet to come down.
  const auto is_under_roof = [&](TilePos at) { return !land.mark(at).under_shaft; };
  return land.all({shaft.x, shaft.y, shaft.width, 1}, is_under_roof) &&
         land.all({shaft.x - 1, shaft.y + 3, shaft.width + 2, shaft.height - 3}, is_off_hillside);
}

bool build_on(Land& land, Aid aid, const Ledge& top, const Ledge& plot, int row, Random& random) {
  const AidSite site = aid_site_at(land, aid, top, plot);
  const Range rises = fit_of(aid).rise;
  const int rise = site.foot.y - top.y;
  if (rise < rises.least || rise > rises.most || land.mark(site.foot).joined_to <= row ||
      !has_room_for(land, aid, site) || !install(land, aid, site.shaft, random)) {
    return false;
  }
  const auto keep_clear = [](Mark& mark) { mark.in_jump = true; };
  land.take(site.base.grown(1));
  land.change_marks(site.way_off, keep_clear);
  if (aid == Aid::vine) return true;
  land.change_marks(site.way_past, keep_clear);
  if (site.stands) land.remove_footing(site.base);
  return true;
}

/// A vine needs no ceiling if it can hang from the platform itself.
bool hang_vine(Land& land, const Ledge& top, int row) {
  const TilePos root{top.left + 1, top.y + 2};
  const TilePos foot = land.ground_below(root);
  const TileRect vine{root.x, root.y, 1, foot.y - root.y};
  const Range rise = fit_of(Aid::vine).rise;
  // From a hillside, the jump that catches it is not an easy one.
  if (top.is_rock || !land.is_air({foot.x - 1, foot.y - 1, 3, 2}) || foot.y - top.y < rise.least ||
      foot.y - top.y > rise.most || land.mark(foot).joined_to <= row || !land.is_unclaimed(vine)) {
    return false;
  }
  land.level.tiles.fill(vine, Tile::vine);
  land.take({root.x - 1, root.y, 3, vine.height + 1});
  return true;
}

}  // namespace

std::optional<Aid> draw_aid(const Order& order, Random& random) {
  std::array<int, kAidNames.size()> shares = order.zone->aid_percent;
  const bool crags = !random.percent(std::accumulate(shares.begin(), shares.end(), 0));
  if (!order.moves.kick) shares.at(static_cast<std::size_t>(Aid::chimney)) = 0;
  return crags ? std::nullopt : draw_weighted<Aid>(random, shares);
}

bool is_chimney(const Land& land, const Hole& hole, const Ledge& lip) {
  const TilePos foot = land.ground_below({hole.left + (hole.width() - 1) / 2, lip.y + 1});
  const int height = foot.y - kEasyRiseTiles - lip.y;
  const TileRect flue{hole.left, lip.y - 2, hole.width(), foot.y - lip.y + 3};
  return hole.width() <= kWidestChimneyTiles && height > 0 &&
         land.mark(foot).joined_to > hole.row &&
         land.is_rock({hole.left - 1, foot.y + 1, hole.width() + 2, 1}) &&
         land.is_air({flue.x, flue.y, flue.width, flue.height - 1}) &&
         land.is_rock({hole.left - 1, lip.y + 1, 1, height}) &&
         land.is_rock({hole.right, lip.y + 1, 1, height});
}

void keep_chimney(Land& land, const Hole& hole, const Ledge& lip) {
  const TilePos foot = land.ground_below({hole.left + (hole.width() - 1) / 2, lip.y + 1});
  const TileRect flue{hole.left, lip.y - 2, hole.width(), foot.y - lip.y + 3};
  land.take(flue);
  land.take({flue.x - 3, lip.y, flue.width + 6, 1});  // The last kick needs room to land.
  const auto keep_clear = [](Mark& mark) { mark.in_jump = true; };
  land.change_marks(flue.grown(1), keep_clear);
  // So does a jump across its mouth.
  land.change_marks({flue.x - 1, flue.y - 2, flue.width + 2, 1}, keep_clear);
  add_gem_column(land, {foot.x, lip.y, 1, foot.y - lip.y});
  land.add_lesson("kick", {flue.x, foot.y - kEasyRiseTiles, flue.width, kEasyRiseTiles + 1});
}

bool build_aid(Land& land, Aid aid, const Ledge& top, int side, int row, Random& random) {
  for (const int gap : {1, 2, 0}) {
    // A body that steps off the ledge must not land on a spring, and a lift docks against it.
    if (aid == Aid::lift ? gap == 2 : gap == 0 && (aid == Aid::spring || aid == Aid::mushroom))
      continue;
    const Ledge plot = ledge_beside(top, side, gap, 0, fit_of(aid).width);
    if (build_on(land, aid, top, plot, row, random)) return true;
  }
  return aid == Aid::vine && hang_vine(land, top, row);
}

}  // namespace hollowrun::gen
