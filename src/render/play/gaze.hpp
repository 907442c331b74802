#pragma once

#include "hollowrun/sim/queries.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

inline constexpr int kLongestGazeTiles = 8;

/// A beam from the eye that hints at where an enemy looks and how far. Rock cuts it off.
void draw_gaze(const Scene& scene, TextureCache& beams, Point eye, const sim::Gaze& gaze,
               Colour colour);

}  // namespace hollowrun::render
