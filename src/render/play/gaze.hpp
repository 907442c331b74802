#pragma once

#include "hollowrun/sim/queries.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

inline constexpr int kLongestGazeTiles = 8;

/// A beam from the eye that shows which way an enemy looks. Rock cuts it off.
void draw_gaze(const Scene& scene, TextureCache& beams, Point eye, const sense::Eye& gaze,
               Colour colour);

/// Lights the ground on which the enemy would see someone standing: all of its range, at a cost
/// that a beam so long could not meet.
void draw_watched_ground(const Scene& scene, TextureCache& beams, int enemy);

}  // namespace hollowrun::render
