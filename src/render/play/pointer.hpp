#pragma once

#include <span>

#include "play/puppet.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// A portrait at the screen's edge, clear of the HUD, that points at someone beyond it.
void draw_pointer_to(const Scene& scene, const Puppet& puppet, int variant, Colour colour,
                     std::span<const Rect> hud);

}  // namespace hollowrun::render
