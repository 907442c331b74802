#pragma once

#include "hollowrun/sim/state.hpp"

namespace hollowrun::sim {

/// A pebble as it leaves the player's hand. `aim` is -1 for up, 0 for level and 1 for down.
Stone pebble_thrown(Vec feet, int facing, int aim);

}  // namespace hollowrun::sim
