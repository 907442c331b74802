#pragma once

#include "hollowrun/render/texture_cache.hpp"
#include "play/camera.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// What moves of a level's moods: whatever falls or blows, the fog and the quakes.
class Atmosphere {
 public:
  explicit Atmosphere(Canvas& canvas) : textures_(canvas, 10) {}

  static void observe(const Scene& scene, Camera& camera);
  /// Fog thins round `eyes`.
  void draw(const Scene& scene, Point eyes);

 private:
  void draw_fog(const Scene& scene, Point eyes);

  TextureCache textures_;
  Image fog_;
  Texture fog_texture_;
};

/// Over low water.
float sea_rise_tiles(const Scene& scene);

}  // namespace hollowrun::render
