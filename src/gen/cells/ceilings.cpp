#include <algorithm>
#include <vector>

#include "cells/strata.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kSwellLengthTiles = 11;
constexpr int kRoughLengthTiles = 7;
constexpr int kDomeRoughTiles = 4;
constexpr int kTunnelRoughTiles = 2;
constexpr int kDomeTiles = 9;
constexpr int kFlareTiles = 4;  // How far a ceiling starts to rise before a hole above.
constexpr int kEndHeadroom = 3;
constexpr int kBedSpareTiles = 1;
constexpr Range kStalactiteTiles{2, 4};

/// From 0 to `most`.
int lumpy(std::uint64_t seed, TilePos at, int length, int most) {
  const int noise = smooth_noise(seed, at.x + 5 * at.y, at.y * length, length) + kNoiseAmplitude;
  return noise * (most + 1) / (2 * kNoiseAmplitude + 1);
}

class Roofer {
 public:
  Roofer(Strata& strata, const CellShape& shape, std::uint64_t seed)
      : strata_(strata), shape_(shape), seed_(seed) {}

  void roof_column(TilePos at, bool domed) {
    Column& column = strata_.columns[at];
    if (!column.open || at.y == 0) return;
    if (column.lintel) {
      column.ceiling = column.floor - column.headroom;
      return;
    }
    const std::vector<int>& profile = cave(at).profile;
    const int shaped = levelled(at, domed) + profile[at.x % profile.size()];
    // Over a bed, whatever hung low would knock a jump down into it.
    const int over_bed =
        std::max(highest(at, domed), std::min(shaped, lowest(at) - kBedSpareTiles));
    column.ceiling = std::min(column.bed > 0 ? over_bed : shaped + tooth(at), lowest(at));
  }

 private:
  const CaveShape& cave(TilePos at) const { return *strata_.caves[at.x]; }

  /// From 0 to the cave's share of `most`.
  int roughness(std::uint64_t seed, TilePos at, int length, int most) const {
    return lumpy(seed, at, length, most * cave(at).roughness_percent / 100);
  }

  /// The ceiling before anything hangs from it.
  int highest(TilePos at, bool domed) const {
    const int clear_of_above =
        roof_over(strata_, at.x, at.y, 2) +
        roughness(~seed_, at, kRoughLengthTiles, domed ? kDomeRoughTiles : kTunnelRoughTiles);
    return std::max(wanted(at, domed), clear_of_above);
  }

  /// The lowest of `highest` along this column's level run. Under a hole, a roof is left to flare.
  int levelled(TilePos at, bool domed) const {
    const int run = cave(at).level_run;
    const int first = at.x - at.x % run;
    int ceiling = highest(at, domed);
    if (columns_to_hole(at) < kFlareTiles) return ceiling;
    for (int x = first; x < first + run; ++x) {
      const Column beside = strata_.at(x, at.y);
      if (x != at.x && beside.open && !beside.lintel)
        ceiling = std::max(ceiling, highest({x, at.y}, domed));
    }
    return ceiling;
  }

  /// The lowest ceiling that leaves headroom here and on each side.
  int lowest(TilePos at) const {
    int row = strata_.columns[at].top() - strata_.columns[at].headroom;
    for (const int x : {at.x - 1, at.x + 1}) {
      const Column beside = strata_.at(x, at.y);
      if (beside.open) row = std::min(row, beside.top() - beside.headroom);
    }
    return row;
  }

  template <typename Test>
  int columns_to(int x, int most, Test test) const {
    int count = 0;
    while (count < most && !test(x - count) && !test(x + count)) ++count;
    return count;
  }

  int columns_to_hole(TilePos at) const {
    return columns_to(at.x, kFlareTiles, [&](int x) { return strata_.at(x, at.y - 1).hole; });
  }

  int wanted(TilePos at, bool domed) const {
    const int swell = shape_.tunnel.most - shape_.tunnel.least;
    int height = strata_.columns[at].headroom + cave(at).lift +
                 roughness(seed_, at, kSwellLengthTiles, swell);
    if (domed) height += kDomeTiles;
    const int to_wall = columns_to(at.x, kDomeTiles, [&](int x) {
      return !strata_.at(x, at.y).open || strata_.at(x, at.y).lintel;
    });
    // Toward an end wall it comes down in a curve, like the back of a cave.
    height = std::min(height, kEndHeadroom + square_root(5 * (to_wall - 1) + 1) + to_wall / 3);
    int ceiling = strata_.columns[at].floor - height;

    const int to_hole = columns_to_hole(at);
    if (to_hole < kFlareTiles && (to_hole == 0 || to_wall > kFlareTiles) &&
        !strata_.columns[at].banked) {
      ceiling = std::min(ceiling, strata_.at(at.x, at.y - 1).floor + kSlabTiles + to_hole);
    }
    return ceiling;
  }

  /// How far a stalactite hangs here: most at its point, and less on each side.
  int tooth(TilePos at) const {
    int depth = 0;
    for (int x = at.x - 1; x <= at.x + 1; ++x) {
      Random random(hash_of(seed_, x, at.y));
      if (!random.percent(cave(at).stalactite_percent)) continue;
      depth = std::max(depth, draw(random, kStalactiteTiles) - (x == at.x ? 0 : 2));
    }
    return depth;
  }

  Strata& strata_;
  const CellShape& shape_;
  std::uint64_t seed_;
};

}  // namespace

int roof_over(const Strata& strata, int x, int row, int reach) {
  int roof = 0;
  for (int near = x - reach; near <= x + reach; ++near) {
    const Column above = strata.at(near, row - 1);
    roof = std::max(roof, above.has_floor() ? above.underside() : above.highest - 1);
  }
  return roof;
}

void shape_ceilings(Strata& strata, const Plan& plan, const Order& order) {
  Roofer roofer(strata, order.zone->cells, order.stream("ceilings").next());
  for_each_tile(plan.bounds(), [&](TilePos cell) {
    for_each_tile(strata.stretch_of(cell).columns(),
                  [&](TilePos at) { roofer.roof_column(at, plan.in_open_space(cell)); });
  });
}

}  // namespace hollowrun::gen
