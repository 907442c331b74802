#include "cells/ledges.hpp"

#include <algorithm>

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kDeepestRockTiles = 4;
constexpr int kWayPastTiles = 2;
constexpr int kWayUnderTiles = 3;
constexpr int kNarrowestIslandTiles = 3;

}  // namespace

bool platform_fits(const Land& land, const Ledge& ledge) {
  const auto is_free = [&](TilePos at) {
    return land.tile(at) == Tile::air && !land.mark(at).taken;
  };
  const auto is_open = [&](TilePos at) { return !is_rock(land.tile(at)); };
  const auto has_no_deck = [&](TilePos at) { return !is_one_way(land.tile(at)); };
  return land.all(ledge.deck(), is_free) &&
         land.all({ledge.left, ledge.y - 2, ledge.width(), 5}, is_open) &&
         land.all(ledge.deck().grown(1), has_no_deck);
}

std::vector<TilePos> rock_under(const Land& land, const Ledge& top, Random& random) {
  const auto is_wall = [&](int side) {
    return land.is_rock({top.end(side).x + side, top.y + 1, 1, 2});
  };
  const bool left_wall = is_wall(-1);
  const bool right_wall = is_wall(1);
  int deepest = std::min(kDeepestRockTiles, 1 + top.width() / 2 + random.below(2));
  for (int x = top.left; x < top.right; ++x) {
    deepest = std::min(
        deepest, land.air_run({x, top.y + 1}, kDown, deepest + kWayUnderTiles) - kWayUnderTiles);
  }
  const int left_gap = left_wall ? 0 : kWayPastTiles;
  const int right_gap = right_wall ? 0 : kWayPastTiles;
  const auto is_open = [&](TilePos at) { return !is_rock(land.tile(at)); };
  // Over a hollow, it would leave only a slot to climb out by.
  const auto is_lid = [&](int side) {
    return is_wall(-side) && is_solid(land.tile(top.end(side) + TilePos{side, 3}));
  };
  if (deepest < 1 || is_lid(-1) || is_lid(1) || (left_wall && right_wall) ||
      (!left_wall && !right_wall && top.width() < kNarrowestIslandTiles) ||
      !land.all({top.left - left_gap, top.y - 1, top.width() + left_gap + right_gap,
                 deepest + 1 + kWayPastTiles},
                is_open)) {
    return {};
  }
  // No two lumps taper alike.
  const int left_steepness = random.between(1, 2);
  const int right_steepness = random.between(1, 2);
  const int end_depth = top.width() > 4 ? random.between(1, 2) : 1;
  std::vector<TilePos> rock;
  for (int x = top.left; x < top.right; ++x) {
    const int to_end = std::min(left_wall ? deepest : (x - top.left) * left_steepness,
                                right_wall ? deepest : (top.right - 1 - x) * right_steepness);
    const int depth = std::min(deepest, to_end + end_depth);
    const TileRect column{x, top.y + 1, 1, depth};
    if (!land.is_unclaimed(column) || !land.is_air({x, column.bottom(), 1, kWayUnderTiles}))
      return {};
    for_each_tile(column, [&](TilePos at) { rock.push_back(at); });
  }
  return rock;
}

Ledge ledge_beside(const Ledge& ledge, int side, int gap, int fall, int width) {
  const int left = side > 0 ? ledge.right + gap : ledge.left - gap - width;
  return {left, left + width, ledge.y + fall};
}

std::vector<TilePos> arc_between(TilePos one, TilePos other) {
  if (one.x > other.x) std::swap(one, other);
  const int across = other.x - one.x;
  std::vector<TilePos> arc;
  for (int step = 1; step < across; ++step) {
    const bool at_end = across > 3 && (step == 1 || step == across - 1);
    arc.push_back({one.x + step, std::min(one.y, other.y) - (at_end ? 1 : 2)});
  }
  return arc;
}

}  // namespace hollowrun::gen
