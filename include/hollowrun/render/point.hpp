#pragma once

#include <algorithm>
#include <cmath>

#include "hollowrun/core/geometry.hpp"

namespace hollowrun::render {

/// In tiles in the world, in pixels on the screen. Y grows downward.
struct Point {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline float length(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }
constexpr Point mix(Point from, Point to, float share) { return from + (to - from) * share; }

/// From the simulation's units to tiles.
constexpr Point in_tiles(Vec at) {
  return {static_cast<float>(at.x) / kUnitsPerTile, static_cast<float>(at.y) / kUnitsPerTile};
}

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Rect grown(float margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  constexpr bool contains(Point at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
  constexpr bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
};

/// Whole pixels.
using PixelRect = TileRect;

/// The part that two rectangles share; its width or height is 0 if there is none.
constexpr PixelRect overlap_of(PixelRect a, PixelRect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(0, std::min(a.right(), b.right()) - x),
          std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

inline int floor_to_int(float value) { return static_cast<int>(std::floor(value)); }
inline int round_to_int(float value) { return floor_to_int(value + 0.5F); }

constexpr Point corner_of(TilePos at) {
  return {static_cast<float>(at.x), static_cast<float>(at.y)};
}
constexpr Point middle_of(TilePos at) { return corner_of(at) + Point{0.5F, 0.5F}; }
inline TilePos tile_at(Point at) { return {floor_to_int(at.x), floor_to_int(at.y)}; }
constexpr Rect rect_of(TileRect area) {
  return {static_cast<float>(area.x), static_cast<float>(area.y), static_cast<float>(area.width),
          static_cast<float>(area.height)};
}

}  // namespace hollowrun::render
