#pragma once

#include "play/scene.hpp"

namespace hollowrun::render {

/// Shows what each hunter sees, believes and plans.
void draw_minds(const Scene& scene);

/// A pale copy of the player where a hunter thinks they are, in pixels.
void draw_phantom(const Scene& scene, Point feet, float tile_px);

}  // namespace hollowrun::render
