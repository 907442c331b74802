#pragma once

#include <optional>
#include <vector>

#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/view.hpp"

namespace hollowrun::render {

/// One rope as it is seen: a chain of links that sways, and is taut down to whoever holds it.
class Cord {
 public:
  /// `column` is its tiles.
  explicit Cord(TileRect column);

  Point anchor() const { return now_.front(); }
  /// All that it can swing through.
  Rect reach() const;
  Point end() const { return now_.back(); }

  /// Call once a tick.
  void swing(std::optional<Point> hands);
  void draw(Canvas& canvas, const View& view, float blend);
  /// Frees its picture.
  void forget() { picture_ = {}; }

 private:
  std::vector<Point> now_;
  std::vector<Point> before_;
  std::vector<Point> velocities_;
  float breeze_ = 0;  // Radians.
  Texture picture_;
};

}  // namespace hollowrun::render
