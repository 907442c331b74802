#include "hollowrun/render/path.hpp"

#include <array>
#include <numbers>

namespace hollowrun::render {
namespace {

/// A unit step to the left of the way from `before` to `after`.
Point left_of_way(Point before, Point after) {
  const Point way = after - before;
  return Point{way.y, -way.x} * (1 / std::max(length(way), 1e-6F));
}

}  // namespace

Path& Path::polygon(std::span<const Point> corners) {
  for (std::size_t i = 0; i < corners.size(); ++i) {
    edge(corners[i == 0 ? corners.size() - 1 : i - 1], corners[i]);
  }
  return *this;
}

Path& Path::box(Rect area, float corner_radius) {
  constexpr int kArcSteps = 8;
  const float radius = std::min({corner_radius, area.width / 2, area.height / 2});
  const Rect inner = area.grown(-radius);
  const std::array<Point, 4> centres{{{inner.right(), inner.bottom()},
                                      {inner.x, inner.bottom()},
                                      {inner.x, inner.y},
                                      {inner.right(), inner.y}}};
  if (radius <= 0) return polygon(centres);
  std::vector<Point> corners;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int step = 0; step <= kArcSteps; ++step) {
      const float angle = (quarter * kArcSteps + step) * std::numbers::pi_v<float> / 2 / kArcSteps;
      corners.push_back(centres[quarter] + Point{std::cos(angle), std::sin(angle)} * radius);
    }
  }
  return polygon(corners);
}

Path& Path::ellipse(Point centre, Point radii, float radians, int sides) {
  const Point along{std::cos(radians), std::sin(radians)};
  const Point across{-along.y, along.x};
  const Point first = centre + along * radii.x;
  Point last = first;
  for (int side = 1; side < sides; ++side) {
    const float angle = 2 * std::numbers::pi_v<float> * side / sides;
    const Point next =
        centre + along * (radii.x * std::cos(angle)) + across * (radii.y * std::sin(angle));
    edge(last, next);
    last = next;
  }
  edge(last, first);
  return *this;
}

Path& Path::stroke(std::span<const Point> line, float first_width, float last_width) {
  if (line.size() < 2) return *this;
  const int last = static_cast<int>(line.size()) - 1;
  Edge rung;
  for (int i = 0; i <= last; ++i) {
    const float width = first_width + (last_width - first_width) * i / last;
    const Point out = left_of_way(line[std::max(i - 1, 0)], line[std::min(i + 1, last)]);
    const Edge next{line[i] + out * (width / 2), line[i] - out * (width / 2)};
    edge(i == 0 ? next.to : rung.from, next.from);
    if (i > 0) edge(next.to, rung.to);
    rung = next;
  }
  edge(rung.from, rung.to);
  return *this;
}

Path& Path::line(Point from, Point to, float width) {
  return stroke(std::array{from, to}, width, width);
}

Path& Path::ring(std::span<const Point> corners, float width) {
  const std::size_t count = corners.size();
  std::vector<Point> left(count);
  std::vector<Point> right(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Point out = left_of_way(corners[(i + count - 1) % count], corners[(i + 1) % count]);
    left[i] = corners[i] + out * (width / 2);
    right[count - 1 - i] = corners[i] - out * (width / 2);
  }
  return polygon(left).polygon(right);
}

std::vector<Point> cut_corners(std::span<const Point> corners, float share) {
  std::vector<Point> cut;
  cut.reserve(2 * corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point next = corners[i + 1 == corners.size() ? 0 : i + 1];
    cut.push_back(mix(corners[i], next, share));
    cut.push_back(mix(next, corners[i], share));
  }
  return cut;
}

std::vector<Point> curve(Point from, Point control, Point to, int steps) {
  std::vector<Point> points;
  points.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    const float share = static_cast<float>(step) / steps;
    points.push_back(mix(mix(from, control, share), mix(control, to, share), share));
  }
  return points;
}

}  // namespace hollowrun::render
