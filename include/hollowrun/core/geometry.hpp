#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "hollowrun/core/units.hpp"

namespace hollowrun {

/// A point or a velocity, in units or units a tick.
struct Vec {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Vec, Vec) = default;
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr std::int64_t squared_length(Vec v) {
  return std::int64_t{v.x} * v.x + std::int64_t{v.y} * v.y;
}
inline int distance(Vec a, Vec b) { return square_root(squared_length(a - b)); }
constexpr bool within(Vec a, Vec b, int range) {
  return squared_length(a - b) <= std::int64_t{range} * range;
}

/// A rectangle in units. `right` and `bottom` lie just outside it.
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  constexpr bool overlaps(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  constexpr Box grown(int margin) const {
    return {left - margin, top - margin, right + margin, bottom + margin};
  }
  constexpr Box moved(Vec by) const {
    return {left + by.x, top + by.y, right + by.x, bottom + by.y};
  }
  /// The smallest that holds both.
  constexpr Box joined(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  constexpr Vec centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// It overlaps nothing, and adds nothing to a box that it is joined with.
inline constexpr Box kNoBox{std::numeric_limits<int>::max(), std::numeric_limits<int>::max(),
                            std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};

/// The point that is nearest to `from` and just outside the box, unless `from` is in it.
constexpr Vec nearest_point(const Box& box, Vec from) {
  return {std::clamp(from.x, box.left - 1, box.right), std::clamp(from.y, box.top - 1, box.bottom)};
}

constexpr Box box_round(Vec at, int reach) { return Box{at.x, at.y, at.x, at.y}.grown(reach); }

/// A column and a row of any grid.
struct TilePos {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(TilePos, TilePos) = default;
  friend constexpr TilePos operator+(TilePos a, TilePos b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr TilePos operator-(TilePos a, TilePos b) { return {a.x - b.x, a.y - b.y}; }
};

struct TileRect {
  int x = 0;
  int y = 0;
  int width = 1;
  int height = 1;

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr bool contains(TilePos at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
  constexpr TileRect grown(int margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  friend constexpr bool operator==(const TileRect&, const TileRect&) = default;
};

constexpr TilePos tile_of(Vec at) { return {to_tile(at.x), to_tile(at.y)}; }
/// The tile that feet at this point stand in, rather than on.
constexpr TilePos tile_of_feet(Vec feet) { return {to_tile(feet.x), to_tile(feet.y - 1)}; }
constexpr Vec centre_of(TilePos at) {
  return {to_units(at.x) + kUnitsPerTile / 2, to_units(at.y) + kUnitsPerTile / 2};
}
/// The middle of a tile's lower edge.
constexpr Vec feet_in(TilePos at) { return {centre_of(at).x, to_units(at.y + 1)}; }
constexpr Box box_of(TileRect rect) {
  return {to_units(rect.x), to_units(rect.y), to_units(rect.right()), to_units(rect.bottom())};
}
constexpr Box box_of(TilePos at) { return box_of(TileRect{at.x, at.y, 1, 1}); }
/// Every tile that the box touches.
constexpr TileRect tiles_under(const Box& box) {
  const TilePos first = tile_of({box.left, box.top});
  const TilePos last = tile_of({box.right - 1, box.bottom - 1});
  return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

/// The smallest rectangle that holds `area` and `at`.
constexpr TileRect stretched_to(TileRect area, TilePos at) {
  const int x = std::min(area.x, at.x);
  const int y = std::min(area.y, at.y);
  return {x, y, std::max(area.right(), at.x + 1) - x, std::max(area.bottom(), at.y + 1) - y};
}

template <typename Visit>
constexpr void for_each_tile(TileRect rect, Visit visit) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) visit(TilePos{x, y});
  }
}

inline constexpr std::array<TilePos, 4> kFourWays{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

}  // namespace hollowrun
