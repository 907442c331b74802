#pragma once

#include "hollowrun/island/map.hpp"

namespace hollowrun::campaign {

/// Where a walker is one tick later, heading `way` (each of x and y is -1, 0 or 1). Roads are the
/// quickest. One who meets an obstacle head on sidles toward a gap nearby, such as a bridge.
Vec walk(const island::Map& map, Vec feet, TilePos way);

}  // namespace hollowrun::campaign
