#pragma once

#include "hollowrun/level/level.hpp"
#include "tiled/source_map.hpp"

namespace hollowrun::formats {

/// Adds what is on the `objects` layer to a level that has its tiles.
void read_objects(SourceMap& map, level::Level& level);

}  // namespace hollowrun::formats
