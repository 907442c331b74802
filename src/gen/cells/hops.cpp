#include <algorithm>

#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

TilePos nearest_in(const Ledge& ledge, int x) {
  return {std::clamp(x, ledge.left, ledge.right - 1), ledge.y};
}

/// Where on `lower` to jump from. Rock overhead has to be jumped round.
TilePos take_off(const Ledge& lower, const Ledge& upper) {
  const TilePos nearest = nearest_in(lower, upper.middle().x);
  if (!upper.is_rock || nearest.x < upper.left || nearest.x >= upper.right) return nearest;
  return nearest_in(lower, lower.left < upper.left ? upper.left - 1 : upper.right);
}

/// The air that a jump needs over both of its ends.
TileRect air_over(TilePos from, TilePos to) {
  const int across = magnitude(to.x - from.x);
  const int top = std::min(to.y - 1, from.y - std::clamp(across + (from.y - to.y) / 2, 2, 5));
  return {std::min(from.x, to.x), top, across + 1, to.y - top + 1};
}

/// The air beside the higher end, down to the lower.
TileRect air_under(TilePos from, TilePos to) {
  const int left = from.x <= to.x ? from.x : to.x + 1;
  return {left, to.y + 1, std::max(1, magnitude(to.x - from.x)), from.y - to.y};
}

}  // namespace

bool can_hop(const Land& land, TilePos from, const Ledge& to) {
  const TilePos landing = nearest_in(to, from.x);
  const int rise = from.y - to.y;
  const int gap = magnitude(landing.x - from.x) - 1;
  constexpr std::array<int, kGrabRiseTiles + 1> kWidestGapByRise{4, 3, 3, 2, 1};
  if (rise < 0 || rise > (to.is_rock ? kGrabRiseTiles : kEasyRiseTiles) ||
      gap > kWidestGapByRise.at(rise)) {
    return false;
  }
  if (gap < 0 && (to.is_rock || rise < 2)) return false;
  const auto is_clear = [&](TilePos at) {
    const Tile tile = land.tile(at);
    if (is_slope(tile)) return at.y == from.y;
    return !is_solid(tile) && !is_bouncy(tile) && tile != Tile::updraught;
  };
  return land.all(air_over(from, landing), is_clear) &&
         land.all(air_under(from, landing), is_clear);
}

bool can_hop(const Land& land, const Ledge& one, const Ledge& other) {
  if (one.y < other.y) return can_hop(land, other, one);
  return can_hop(land, take_off(one, other), other);
}

void keep_hop(Land& land, TilePos from, const Ledge& to) {
  const TilePos landing = nearest_in(to, from.x);
  for (const TileRect area : {air_over(from, landing), air_under(from, landing)}) {
    land.change_marks(area, [](Mark& mark) { mark.in_jump = true; });
  }
}

void keep_hop(Land& land, const Ledge& one, const Ledge& other) {
  if (one.y < other.y) return keep_hop(land, other, one);
  keep_hop(land, take_off(one, other), other);
}

}  // namespace hollowrun::gen
