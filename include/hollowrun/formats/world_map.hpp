#pragma once

#include <string>

#include "hollowrun/island/map.hpp"

namespace hollowrun::formats {

/// The text of a Tiled JSON map with the layers `terrain`, `roads` and `objects`.
std::string world_map_json(const island::Map& map);

}  // namespace hollowrun::formats
