#include <algorithm>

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
    const int clear_of_above =
        roof_over(strata_, at.x, at.y, 2) +
        lumpy(~seed_, at, kRoughLengthTiles, domed ? kDomeRoughTiles : kTunnelRoughTiles);
    // Over a bed, a stalactite would knock a jump down into it.
    const int hanging = column.bed > 0 ? 0 : tooth(at);
    column.ceiling = std::min(std::max(wanted(at, domed), clear_of_above) + hanging, lowest(at));
  }

 private:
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

  int wanted(TilePos at, bool domed) const {
    const int swell = shape_.tunnel.most - shape_.tunnel.least;
    int height = strata_.columns[at].headroom + lumpy(seed_, at, kSwellLengthTiles, swell);
    if (domed) height += kDomeTiles;
    const int to_wall = columns_to(at.x, kDomeTiles, [&](int x) {
      return !strata_.at(x, at.y).open || strata_.at(x, at.y).lintel;
    });
    // Toward an end wall it comes down in a curve, like the back of a cave.
    height = std::min(height, kEndHeadroom + square_root(5 * (to_wall - 1) + 1) + to_wall / 3);
    int ceiling = strata_.columns[at].floor - height;

    const auto is_under_hole = [&](int x) { return strata_.at(x, at.y - 1).hole; };
    const int to_hole = columns_to(at.x, kFlareTiles, is_under_hole);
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
      if (!random.percent(shape_.stalactite_percent)) continue;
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
