#include "hollowrun/render/painter.hpp"

#include <limits>
#include <utility>

#include "basics/pixel_rows.hpp"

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

/// The changes along each row of an area, and the stretch of the row that has any.
class Changes {
 public:
  void reset(int width, int height) {
    width_ = width;
    // Reading a row clears it, so only new room needs clearing.
    values_.resize(std::max(values_.size(), static_cast<std::size_t>(width + kSlack) * height));
    touched_.assign(height, {width, 0});
  }

  void add_edge(Point from, Point to) {
    const float sign = from.y < to.y ? kWholePixel : -kWholePixel;
    if (from.y > to.y) std::swap(from, to);
    const float end = std::min(to.y, static_cast<float>(touched_.size()));
    float y = std::max(from.y, 0.0F);
    if (y >= end) return;
    const float lean = (to.x - from.x) / (to.y - from.y);
    float x = from.x + (y - from.y) * lean;
    for (int line = static_cast<int>(y); y < end; ++line) {
      const float next_y = std::min(line + 1.0F, end);
      const float next_x = from.x + (next_y - from.y) * lean;
      const float left = std::min(x, next_x);
      const float right = std::max(x, next_x);
      add_edge_piece(row(line), width_, left, right, (next_y - y) * sign);
      touched_[line] = {std::min(touched_[line].first, static_cast<int>(left)),
                        std::max(touched_[line].second, static_cast<int>(right))};
      x = next_x;
      y = next_y;
    }
  }

  /// Calls `visit(x, length, covered)` for each run of the row, and clears it.
  template <typename Visit>
  void take_row(int line, Visit visit) {
    int* changes = row(line);
    const int last = std::clamp(touched_[line].second + 2, 1, width_);
    changes[last] = 1;  // Stops the search for the end of a run.
    int covered = 0;
    for (int x = std::max(touched_[line].first, 0); x < last;) {
      covered += std::exchange(changes[x], 0);
      int end = x + 1;
      while ((changes[end] | changes[end + 1] | changes[end + 2] | changes[end + 3]) == 0) end += 4;
      while (changes[end] == 0) ++end;
      visit(x, end - x, covered);
      x = end;
    }
    changes[last] = 0;
  }

 private:
  static constexpr int kSlack = 4;

  int* row(int line) { return values_.data() + static_cast<std::size_t>(line) * (width_ + kSlack); }

  int width_ = 0;
  std::vector<int> values_;
  std::vector<std::pair<int, int>> touched_;
};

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

  thread_local Changes changes;
  thread_local std::vector<Run> runs;
  changes.reset(area.width, area.height);
  runs.clear();
  const Point origin{static_cast<float>(area.x), static_cast<float>(area.y)};
  for (const Path::Edge& edge : path.edges()) {
    changes.add_edge(edge.from * scale_ - origin, edge.to * scale_ - origin);
  }
  for (int y = 0; y < area.height; ++y) {
    changes.take_row(y, [&](int x, int length, int covered) {
      const auto weight = static_cast<std::uint32_t>(std::min((std::abs(covered) + 128) >> 8, 256));
      if (weight > 0)
        runs.push_back({x + area.x - corner_.x, y + area.y - corner_.y, length, weight});
    });
  }
  return runs;
}

void Painter::fill(const Path& path, Colour colour) {
  const Pixel whole = pixel_of(colour);
  for (const Run& run : runs_of(path)) {
    Pixel* first = image_->row(run.y) + run.x;
    const Pixel top = scaled(whole, run.weight);
    if (run.length == 1) {
      *first = over(top, *first);
    } else if (top >> 24 == 255) {
      std::fill_n(first, run.length, top);
    } else {
      blend_row(first, top, run.length);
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
