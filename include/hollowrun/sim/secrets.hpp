#pragma once

#include <span>

#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::sim {

/// Finds the secrets that the player is in or has seen broken open, and takes the prizes that they
/// touch. `step` does this itself.
void seek_secrets(State& state, const World& world, Player& player, Events& events);

/// Gives every player just the charms that have been taken or bought, and not spent.
void hand_out_charms(State& state, const World& world);
/// Says whether there was a feather from a secret to use up.
bool spend_found_feather(State& state, const World& world);

/// Whether they have what this charm does, from the shop or from a secret.
bool enjoys(const Player& player, level::Charm charm);

int secrets_found(std::span<const Discovery> secrets);
/// Whether the tile looks like rock, being in a secret that has not been found.
bool is_veiled(const State& state, const World& world, TilePos at);

}  // namespace hollowrun::sim
