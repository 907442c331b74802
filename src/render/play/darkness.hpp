#pragma once

#include <cstdint>

#include "play/scene.hpp"

// What is drawn of the dark is found by asking the hunters' own sense, so the two cannot differ.
namespace hollowrun::render {

/// Of whatever can be used, and of the player, in pitch dark.
inline constexpr float kUsableBrightness = 0.62F;

/// From 0 in the light to 1 in pitch dark, with a soft step between.
float darkness_at(const Scene& scene, Point at);
/// The tint of something that stands here and gives no light.
Colour shade_at(const Scene& scene, Point at, float least_brightness = 0.22F);

/// Covers the scenery with the level's darks, and with the light of lamps and torches in them.
class Darkness {
 public:
  /// It thins round `eyes`, within `sight_tiles`, but never so far as to look lit.
  void draw(const Scene& scene, Point eyes, float sight_tiles);

 private:
  std::uint64_t surveyed_ = 0;  // A hash of all that `survey_` depends on.
  Image survey_;
  Image thinned_;
  Texture texture_;
};

}  // namespace hollowrun::render
