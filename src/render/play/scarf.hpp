#pragma once

#include <array>

#include "play/scene.hpp"

namespace hollowrun::render {

/// A chain of links that trails from the player's neck and flutters.
class Scarf {
 public:
  /// Call once a tick, with the knot's place in tiles.
  void trail(Point knot, int facing);
  /// `knot` is where the knot is drawn in this frame.
  void draw(Canvas& canvas, const View& view, float blend, Point knot, Colour colour);

 private:
  using Links = std::array<Point, 9>;

  Links now_{};
  Links before_{};
  float flutter_ = 0;
  Texture picture_;
};

}  // namespace hollowrun::render
