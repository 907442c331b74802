#pragma once

#include <cstdint>

#include "hollowrun/level/level.hpp"

namespace hollowrun::render::scenery {

/// Where a level's deep water is seen: in its own tiles, round whatever lies in it, and over the
/// slopes of its shores.
class Waters {
 public:
  explicit Waters(const level::Level& level);

  bool holds(TilePos at) const { return row_at(at) > 0; }
  /// Counts from 1 in the highest row of the pool that the tile is in, and is 0 where it is dry.
  int row_at(TilePos at) const { return rows_.value_or(at, 0); }

 private:
  Grid<std::uint8_t> rows_;
};

}  // namespace hollowrun::render::scenery
