#pragma once

#include "scenery/terrain/dressing.hpp"

namespace hollowrun::render::scenery {

/// Adds what is built against the caves' back walls: large drawings, and pillars between them.
/// The rock hides whatever part does not fit.
void add_back_props(const Scene& scene, Dressing& dressing);

}  // namespace hollowrun::render::scenery
