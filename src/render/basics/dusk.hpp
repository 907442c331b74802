#pragma once

#include <span>

#include "hollowrun/render/canvas.hpp"

namespace hollowrun::render {

/// Rose as the night thins, and indigo at its deepest, which is 1.
constexpr Colour dusk_colour(float night) {
  return mix(rgb(0xd04878), rgb(0x16106a), 0.25F + night * 0.85F);
}

/// Where a light holds the dusk off. In pixels.
struct LightPool {
  Point centre;
  float radius = 1;
};

/// Evening over the whole canvas, but for pools of light.
class Dusk {
 public:
  /// The colour's alpha is how much it hides.
  void draw(Canvas& canvas, Colour colour, std::span<const LightPool> pools);

 private:
  Texture shade_;
};

}  // namespace hollowrun::render
