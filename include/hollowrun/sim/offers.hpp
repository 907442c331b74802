#pragma once

#include <optional>

#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

// Items that have a price.
namespace hollowrun::sim {

/// Whether they can pay, and have a use for it. Nobody pays with their last heart.
bool may_buy(const Player& player, const level::Item& offer);

/// The index of the unsold item that they are standing at.
std::optional<int> offer_at_hand(const State& state, const World& world, const Player& player);

}  // namespace hollowrun::sim
