#pragma once

#include "hollowrun/core/flood.hpp"
#include "hollowrun/island/map.hpp"

namespace hollowrun::island {

/// Mountains, unbridged water and the map's edge block the way.
bool can_walk(const Map& map, TilePos at);

/// Where a cave's trail ends. Every mouth faces south, toward the viewer.
constexpr TilePos doorstep_of(TilePos cave) { return {cave.x, cave.y + 1}; }

/// How many steps each tile is from `start`, walking in four directions; or kUnreached.
Grid<int> steps_from(const Map& map, TilePos start);

/// Whether every city and cave of an island can be walked to from its port.
bool all_within_reach(const Map& island);

}  // namespace hollowrun::island
