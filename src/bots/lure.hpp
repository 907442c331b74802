#pragma once

#include "hollowrun/level/level.hpp"
#include "lookout.hpp"

namespace hollowrun::bots {

/// Where to stand so that a boss's charge ends in whatever wounds it next. `hall` is a tile just
/// above the floor of its hall.
Vec bait_for(const Threat& boss, TilePos hall, const level::Level& level);

}  // namespace hollowrun::bots
