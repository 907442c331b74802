#pragma once

#include "hollowrun/level/level.hpp"

// In a tidal level all deep water is the sea. It rises and falls, and under its surface it flows.
namespace hollowrun::level {

inline constexpr int kSeaCycleTicks = 2 * kCycleTicks;
/// Slower than a swimmer, so that no way is ever shut.
inline constexpr int kFastestCurrent = tiles_per_second(4.5);

/// From 0 at low water, when a level begins, to 100.
int sea_height_percent(int tick);

/// To the right while the sea rises, and to the left while it falls. 0 in any other level.
int current_at(const Level& level, int tick);

/// Whether water lies ankle-deep in this tile: on all level rock in a flood, and over the sea and
/// its shores as it rises.
bool is_awash(const Level& level, TilePos at, int tick);

}  // namespace hollowrun::level
