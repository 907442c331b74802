#pragma once

#include <functional>

#include "hollowrun/render/painter.hpp"

// Painting with functions of position. They are sampled sparsely, so they may be slow.
namespace hollowrun::render::scenery {

/// A painter's corner and size must be multiples of this for `wash`.
inline constexpr int kWashStepPixels = 16;

/// An image of the painter's window, in colours that vary smoothly.
Image wash(const Painter& painter, const std::function<Colour(Point)>& colour_at);
/// The same, blended over what is there.
void wash_over(Painter& painter, const std::function<Pixel(Point)>& pixel_at);

/// A function's values over an area, from which its contours can be cut.
class Relief {
 public:
  Relief(Rect area, const std::function<float(Point)>& height_at);

  float highest() const { return highest_; }
  float lowest() const { return lowest_; }
  /// Everywhere that it is higher than `level`.
  Path above(float level) const;

 private:
  void add_cell(Path& path, TilePos cell, float level) const;
  float height(TilePos node) const {
    return heights_[(node.y - nodes_.y) * nodes_.width + node.x - nodes_.x];
  }

  TileRect nodes_;
  std::vector<float> heights_;
  float lowest_ = 0;
  float highest_ = 0;
};

}  // namespace hollowrun::render::scenery
