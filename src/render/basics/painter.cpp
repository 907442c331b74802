#include "hollowrun/render/painter.hpp"

#include <limits>

// Each edge adds, to the pixels it crosses, the change in covered area from one pixel to the next.
// A running sum along a row then gives every pixel's exact coverage.
namespace hollowrun::render {
namespace {

constexpr float kWholePixel = 1 << 16;

/// Adds a piece of edge that spans `left` to `right` within one row, and `height` of that row.
void add_edge_piece(int* changes, int width, float left, float right, float height) {
  const auto add = [changes](int x, float middle, float part) {
    const int whole = static_cast<int>(part);
    const int beyond = static_cast<int>(part * (middle - x));
    changes[x] += whole - beyond;
    changes[x + 1] += beyond;
  };
  if (left >= width) return;
  if (right <= 0) return add(0, 0, height);
  if (left >= 0 && right <= static_cast<int>(left) + 1) {
    return add(static_cast<int>(left), (left + right) / 2, height);
  }
  const float slope = height / (right - left);
  if (left < 0) add(0, 0, -left * slope);
  left = std::max(left, 0.0F);
  for (int x = static_cast<int>(left); x < width && left < right; ++x) {
    const float end = std::min(right, x + 1.0F);
    add(x, (left + end) / 2, (end - left) * slope);
    left = end;
  }
}

/// `changes` has a row of `width` + 1 for each of `height` rows.
void add_edge(int* changes, int width, int height, Point from, Point to) {
  const float sign = from.y < to.y ? kWholePixel : -kWholePixel;
  if (from.y > to.y) std::swap(from, to);
  const float end = std::min(to.y, static_cast<float>(height));
  float y = std::max(from.y, 0.0F);
  if (y >= end) return;
  const float lean = (to.x - from.x) / (to.y - from.y);
  float x = from.x + (y - from.y) * lean;
  for (int row = static_cast<int>(y); y < end; ++row) {
    const float next_y = std::min(row + 1.0F, end);
    const float next_x = from.x + (next_y - from.y) * lean;
    add_edge_piece(changes + row * (width + 1), width, std::min(x, next_x), std::max(x, next_x),
                   (next_y - y) * sign);
    x = next_x;
    y = next_y;
  }
}

PixelRect pixels_under(const Path& path, float scale) {
  constexpr float kFar = std::numeric_limits<float>::max();
  Point low{kFar, kFar};
  Point high{-kFar, -kFar};
  for (const Path::Edge& edge : path.edges()) {
    low = {std::min(low.x, edge.from.x), std::min(low.y, edge.from.y)};
    high = {std::max(high.x, edge.from.x), std::max(high.y, edge.from.y)};
  }
  const TilePos first{floor_to_int(low.x * scale), floor_to_int(low.y * scale)};
  return {first.x, first.y, floor_to_int(high.x * scale) + 1 - first.x,
          floor_to_int(high.y * scale) + 1 - first.y};
}

}  // namespace

std::span<const Painter::Run> Painter::runs_of(const Path& path) const {
  if (path.edges().empty()) return {};
  const PixelRect area = overlap_of(pixels_under(path, scale_),
                                    {corner_.x, corner_.y, image_->width(), image_->height()});
  if (area.width == 0 || area.height == 0) return {};

  thread_local std::vector<int> changes;
  thread_local std::vector<Run> runs;
  changes.assign(static_cast<std::size_t>(area.width + 1) * area.height, 0);
  runs.clear();
  const Point origin{static_cast<float>(area.x), static_cast<float>(area.y)};
  for (const Path::Edge& edge : path.edges()) {
    add_edge(changes.data(), area.width, area.height, edge.from * scale_ - origin,
             edge.to * scale_ - origin);
  }
  for (int y = 0; y < area.height; ++y) {
    int* row = changes.data() + static_cast<std::size_t>(y) * (area.width + 1);
    row[area.width] = 1;  // Stops the search for the end of a run.
    int covered = 0;
    for (int x = 0, end = 1; x < area.width; x = end++) {
      covered += row[x];
      while (row[end] == 0) ++end;
      const auto weight = static_cast<std::uint32_t>(std::min((std::abs(covered) + 128) >> 8, 256));
      if (weight == 0) continue;
      runs.push_back({x + area.x - corner_.x, y + area.y - corner_.y, end - x, weight});
    }
  }
  return runs;
}

void Painter::fill(const Path& path, Colour colour) {
  const Pixel whole = pixel_of(colour);
  for (const Run& run : runs_of(path)) {
    Pixel* first = image_->row(run.y) + run.x;
    const Pixel top = scaled(whole, run.weight);
    if (top >> 24 == 255) {
      std::fill_n(first, run.length, top);
    } else {
      std::transform(first, first + run.length, first,
                     [top](Pixel under) { return over(top, under); });
    }
  }
}

void Painter::fill(const Path& path, const Image& source) {
  for (const Run& run : runs_of(path)) {
    Pixel* first = image_->row(run.y) + run.x;
    const Pixel* from = source.row(run.y) + run.x;
    if (run.weight == 256) {
      std::copy_n(from, run.length, first);
    } else {
      std::transform(from, from + run.length, first, first, [&run](Pixel top, Pixel under) {
        return over(scaled(top, run.weight), under);
      });
    }
  }
}

}  // namespace hollowrun::render
