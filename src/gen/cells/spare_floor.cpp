#include "cells/strata.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kFromWallTiles = 3;
constexpr int kFromShaftTiles = 1;
constexpr int kFromGulfLipTiles = 5;
constexpr int kStartPeaceTiles = 12;

template <typename Test>
bool any_within(int x, int reach, Test test) {
  for (int near = x - reach; near <= x + reach; ++near) {
    if (test(near)) return true;
  }
  return false;
}

/// Whether a body that steps off a lip above may come down here.
bool is_under_drop(const Strata& strata, int x, int row) {
  for (int above = row - 1; strata.at(x, above).hole; --above) {
    if (any_within(x, kFromGulfLipTiles,
                   [&](int near) { return strata.at(near, above).has_floor(); }))
      return true;
  }
  return !strata.at(x, row - 1).hole &&
         any_within(x, kFromShaftTiles, [&](int near) { return strata.at(near, row - 1).hole; });
}

}  // namespace

bool is_spare_floor(const Strata& strata, const Plan& plan, int x, int row) {
  const Column column = strata.at(x, row);
  if (!column.has_floor() || column.taken || column.ramp) return false;
  const Stretch start = strata.stretch_of(plan.start);
  const bool by_start =
      row == 0 && magnitude(2 * x - start.left - start.right) < 2 * kStartPeaceTiles;
  return !by_start && !is_under_drop(strata, x, row) &&
         !any_within(x, kFromWallTiles, [&](int near) { return !strata.at(near, row).open; }) &&
         !any_within(x, 1, [&](int near) { return strata.at(near, row).hole; });
}

}  // namespace hollowrun::gen
