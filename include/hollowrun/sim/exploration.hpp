#pragma once

#include <cstdint>
#include <optional>

#include "hollowrun/core/grid.hpp"

namespace hollowrun::sim {

/// The tiles that the players have been near enough to see, whatever the window's shape.
class Exploration {
 public:
  explicit Exploration(TileRect level) : seen_(level.width, level.height) {}

  void reveal(TileRect area);
  /// Adds what was seen before. Throws InputError if the grid is not the level's size.
  void restore(const Grid<std::uint8_t>& seen);

  const Grid<std::uint8_t>& grid() const { return seen_; }
  bool has_seen(TilePos at) const { return seen_.value_or(at, 0) != 0; }
  bool has_seen_any(TileRect area) const;
  /// The smallest rectangle round all that has been seen.
  TileRect extent() const { return extent_.value_or(seen_.bounds()); }
  /// Of the tiles seen, in whatever order they were.
  std::uint64_t hash() const { return hash_; }

 private:
  Grid<std::uint8_t> seen_;
  std::optional<TileRect> extent_;
  std::uint64_t hash_ = 0;
};

}  // namespace hollowrun::sim
