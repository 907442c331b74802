#pragma once

#include "hollowrun/level/level.hpp"
#include "tiled/source_map.hpp"

namespace hollowrun::formats {

/// Fills in the level's `tiles` and `underground`.
void read_terrain(SourceMap& map, level::Level& level);

}  // namespace hollowrun::formats
