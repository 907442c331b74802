#pragma once

#include <cassert>
#include <cstddef>
#include <vector>

#include "hollowrun/core/geometry.hpp"

namespace hollowrun {

/// A dense two-dimensional array, row by row. Use `std::uint8_t` for flags, not `bool`.
template <typename T>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, const T& fill = T{})
      : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  TileRect bounds() const { return {0, 0, width_, height_}; }
  bool contains(TilePos at) const {
    return static_cast<unsigned>(at.x) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(at.y) < static_cast<unsigned>(height_);
  }

  T& operator[](TilePos at) { return values_[index(at)]; }
  const T& operator[](TilePos at) const { return values_[index(at)]; }
  T value_or(TilePos at, T outside) const { return contains(at) ? (*this)[at] : outside; }

  /// Sets the part of `rect` that lies inside the grid.
  void fill(TileRect rect, const T& value) {
    for_each_tile(rect, [&](TilePos at) {
      if (contains(at)) (*this)[at] = value;
    });
  }

  const std::vector<T>& values() const { return values_; }
  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  std::size_t index(TilePos at) const {
    assert(contains(at));
    return static_cast<std::size_t>(at.y) * width_ + at.x;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<T> values_;
};

}  // namespace hollowrun
