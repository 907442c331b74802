#pragma once

#include <cstdint>
#include <optional>

#include "hollowrun/core/grid.hpp"

namespace hollowrun::render {

/// Which tiles have been on screen.
class Exploration {
 public:
  explicit Exploration(TileRect level) : seen_(level.width, level.height) {}

  void look_at(TileRect view);
  /// Adds what was seen before. Throws InputError if the grid is not the level's size.
  void restore(const Grid<std::uint8_t>& seen);

  const Grid<std::uint8_t>& grid() const { return seen_; }
  bool has_seen(TilePos at) const { return seen_.value_or(at, 0) != 0; }
  bool has_seen_any(TileRect area) const;
  /// The smallest rectangle round all that has been seen.
  TileRect extent() const { return extent_.value_or(seen_.bounds()); }

 private:
  void reveal(TilePos at);

  Grid<std::uint8_t> seen_;
  std::optional<TileRect> extent_;
  std::optional<TileRect> last_view_;
};

/// The smallest rectangle that holds `area` and `at`.
TileRect stretched_to(TileRect area, TilePos at);

}  // namespace hollowrun::render
