#pragma once

#include "hollowrun/input/devices.hpp"
#include "hollowrun/sim/event.hpp"

namespace hollowrun::app {

/// Shakes the pad for the strongest of these events that the player would feel.
void rumble_for(const sim::Events& events, input::Devices& devices);

}  // namespace hollowrun::app
