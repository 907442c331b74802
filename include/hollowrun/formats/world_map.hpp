#pragma once

#include "hollowrun/formats/tiled_map.hpp"
#include "hollowrun/island/map.hpp"

namespace hollowrun::formats {

/// With the layers `terrain`, `roads` and `objects`.
TiledMap world_map(const island::Map& map);

}  // namespace hollowrun::formats
