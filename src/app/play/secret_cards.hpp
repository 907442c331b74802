#pragma once

#include <vector>

#include "hollowrun/render/trophies.hpp"
#include "hollowrun/sim/state.hpp"

namespace hollowrun::app {

/// One for each of the level's secrets: prizes first, and those not found last.
std::vector<render::SecretCard> secret_cards(const sim::State& state, const level::Level& level);

}  // namespace hollowrun::app
