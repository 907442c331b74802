#pragma once

#include <string>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "tiled/source_map.hpp"

namespace hollowrun::formats {

/// Colours the level's doors and keys by their names in the map. Names that are not the game's
/// colours take the unused ones, in alphabetical order.
void assign_colours(const SourceMap& map, const std::vector<std::string>& door_names,
                    const std::vector<std::string>& key_names, level::Level& level);

}  // namespace hollowrun::formats
