#include <algorithm>

#include "cells/cells.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kCragSwellTiles = 4;
constexpr int kCragSwellLengthTiles = 6;
constexpr int kCragClearanceTiles = 5;

/// The row above which a crag may swell, and leave room to jump on the ground beside it.
int overhang_row(const Strata& strata, int x, int side) {
  int ground = strata.at(x, 0).top();
  for (int out = 1; out <= kCragSwellTiles + 2; ++out) {
    const Column column = strata.at(x + side * out, 0);
    if (column.open) ground = std::min(ground, column.top());
  }
  return ground - kCragClearanceTiles;
}

}  // namespace

void roughen_crags(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("crags");
  for (int x = 1; x + 1 < strata.width(); ++x) {
    for (const int side : {-1, 1}) {
      if (!strata.at(x, 0).open || strata.at(x - side, 0).open) continue;
      const std::uint64_t seed = random.next();
      const int foot = overhang_row(strata, x, side);
      for (int y = 0; y < foot; ++y) {
        const int noise = smooth_noise(seed, y, 0, kCragSwellLengthTiles) + kNoiseAmplitude;
        const int swell = std::min(foot - y, noise * (kCragSwellTiles + 1) / (2 * kNoiseAmplitude));
        land.level.tiles.fill({side > 0 ? x : x + 1 - swell, y, swell, 1}, level::Tile::solid);
      }
    }
  }
}

}  // namespace hollowrun::gen
