#pragma once

#include "island/patch.hpp"
#include "island/survey.hpp"

namespace hollowrun::render {

/// Paints every pixel of the patch: sea, surf, shore, and the land's cover in shaded relief.
void paint_island_ground(Patch& patch, const Survey& survey);

}  // namespace hollowrun::render
