#pragma once

#include "hollowrun/render/texture_cache.hpp"

namespace hollowrun::render {

/// How much of a light is left, from 1 at its centre to 0 at its radius.
constexpr float glow_falloff(float squared_share_of_radius) {
  const float rest = std::max(0.0F, 1 - squared_share_of_radius);
  return rest * rest * (0.35F + 0.65F * rest * rest * rest);
}

/// Soft discs of light. Scaling is slow in software, so each size is its own texture, and sizes are
/// rounded so that there are few.
class Glows {
 public:
  explicit Glows(Canvas& canvas) : textures_(canvas, 40) {}

  /// In pixels. The colour's alpha is the strength at the centre.
  void draw(Point centre, float radius, Colour colour);

 private:
  TextureCache textures_;
};

}  // namespace hollowrun::render
