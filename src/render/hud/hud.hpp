#pragma once

#include "play/scene.hpp"

namespace hollowrun::render {

/// Hearts, gems, pebbles, decoys and keys.
void draw_belongings(const Scene& scene);

/// The name and stages of a boss that is near, and what will wound it next.
void draw_boss_banner(const Scene& scene);

}  // namespace hollowrun::render
