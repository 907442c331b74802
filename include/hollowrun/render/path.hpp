#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

/// Shapes to fill at once. Clockwise shapes unite; an anticlockwise one inside them cuts a hole.
/// Everything but `polygon` and `edge` is clockwise.
class Path {
 public:
  struct Edge {
    Point from;
    Point to;
  };

  /// Edges may come in any order, so long as they close in the end.
  void edge(Point from, Point to) { edges_.push_back({from, to}); }
  Path& polygon(std::span<const Point> corners);
  Path& polygon(std::initializer_list<Point> corners) { return polygon(std::span(corners)); }
  Path& box(Rect area, float corner_radius = 0);
  Path& ellipse(Point centre, Point radii, float radians = 0, int sides = 32);
  Path& disc(Point centre, float radius) { return ellipse(centre, {radius, radius}); }
  /// A line through the points that tapers from one width to the other.
  Path& stroke(std::span<const Point> line, float first_width, float last_width);
  Path& line(Point from, Point to, float width);
  /// A line round a closed shape.
  Path& ring(std::span<const Point> corners, float width);

  void clear() { edges_.clear(); }
  const std::vector<Edge>& edges() const { return edges_; }

 private:
  std::vector<Edge> edges_;
};

/// The closed shape with `share` (up to 0.5) of each side cut off at each corner.
std::vector<Point> cut_corners(std::span<const Point> corners, float share);

/// Points along a quadratic Bézier curve, both ends included.
std::vector<Point> curve(Point from, Point control, Point to, int steps = 8);

}  // namespace hollowrun::render
