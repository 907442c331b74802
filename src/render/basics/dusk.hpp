#pragma once

#include <span>

#include "hollowrun/render/canvas.hpp"

namespace hollowrun::render {

inline constexpr Colour kDuskColour = rgb(0x171048);

/// Where a light holds the dusk off. In pixels.
struct LightPool {
  Point centre;
  float radius = 1;
};

/// Evening over the whole canvas, but for pools of light.
class Dusk {
 public:
  /// `depth` runs from 0, which draws nothing, to 1, which hides all.
  void draw(Canvas& canvas, float depth, std::span<const LightPool> pools);

 private:
  Texture shade_;
};

}  // namespace hollowrun::render
