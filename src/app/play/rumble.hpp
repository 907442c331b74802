#pragma once

#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::app {

struct Rumble {
  int strength_percent = 0;
  int milliseconds = 0;
};

/// For the strongest of these events that a player with these feet would feel, if any.
Rumble rumble_of(const sim::Events& events, const sim::World& world, Vec feet);

}  // namespace hollowrun::app
