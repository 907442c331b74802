#pragma once

#include <vector>

#include "hollowrun/core/grid.hpp"

namespace hollowrun {

inline constexpr int kUnreached = -1;

/// Counts `steps` outward from `starts`, breadth first, wherever `leads(from, way)` allows and the
/// count is kUnreached or higher. Returns the tiles that it counted, the nearest first.
template <typename Leads>
std::vector<TilePos> flood(Grid<int>& steps, const std::vector<TilePos>& starts, Leads leads) {
  std::vector<TilePos> counted = starts;
  for (const TilePos start : starts) steps[start] = 0;
  for (std::size_t next = 0; next < counted.size(); ++next) {
    const TilePos from = counted[next];
    for (const TilePos way : kFourWays) {
      const int known = steps.value_or(from + way, 0);
      if ((known != kUnreached && known <= steps[from] + 1) || !leads(from, way)) continue;
      steps[from + way] = steps[from] + 1;
      counted.push_back(from + way);
    }
  }
  return counted;
}

/// The steps from `start` to each tile of a grid of that size.
template <typename Leads>
Grid<int> steps_within(TileRect bounds, TilePos start, Leads leads) {
  Grid<int> steps(bounds.width, bounds.height, kUnreached);
  flood(steps, {start}, leads);
  return steps;
}

}  // namespace hollowrun
