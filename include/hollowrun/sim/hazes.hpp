#pragma once

#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::sim {

/// Sets the state's smoke and torchlight by where its things are.
void gather_hazes(State& state, const World& world);

}  // namespace hollowrun::sim
