#pragma once

#include <optional>

#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::bots {

/// Where to stand so that a roused boss's charge ends in whatever wounds it next. For a calm one,
/// it is where the boss is.
std::optional<Vec> bait_for_boss(const sim::State& state, const sim::World& world);

}  // namespace hollowrun::bots
