#pragma once

#include <vector>

#include "hollowrun/island/walking.hpp"

namespace hollowrun::island {

/// Breadth-first steps from `start` over the tiles of `bounds` that are `passable`.
template <typename Passable>
Grid<int> flood(TileRect bounds, TilePos start, Passable passable) {
  Grid<int> steps(bounds.width, bounds.height, kUnreachable);
  std::vector<TilePos> reached{start};
  steps[start] = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const TilePos from = reached[next];
    for (const TilePos way : kFourWays) {
      const TilePos to = from + way;
      if (steps.value_or(to, 0) != kUnreachable || !passable(to)) continue;
      steps[to] = steps[from] + 1;
      reached.push_back(to);
    }
  }
  return steps;
}

}  // namespace hollowrun::island
