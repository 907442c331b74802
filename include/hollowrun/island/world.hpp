#pragma once

#include <string_view>

#include "hollowrun/island/map.hpp"

namespace hollowrun::island {

/// Each aligned block of the world, this many tiles each way, holds one island.
inline constexpr int kIslandTiles = 200;
inline constexpr TileRect kFirstIsland{0, 0, kIslandTiles, kIslandTiles};
inline constexpr int kLargestWindowTiles = 2000;
/// The world reaches this far from 0,0 in each of the four directions.
inline constexpr int kWorldReachTiles = 1'000'000'000;

/// The island in the given column and row of blocks.
Map make_island(std::string_view seed, TilePos block = {});

/// Any part of the world. It agrees with every window that overlaps it, and is named after the
/// island in whose block its middle lies. Throws InputError if `area` is past the limits above.
Map make_window(std::string_view seed, TileRect area);

}  // namespace hollowrun::island
