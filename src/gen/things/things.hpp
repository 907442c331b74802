#pragma once

#include "things/placer.hpp"

namespace hollowrun::gen {

/// The things stage: exactly the recipe's gems, pits, traps and enemies, and all else that is met.
Land add_things(Land land, const Plan& plan, const Order& order);

/// The start, the exit, keys and lanterns.
void place_goals(Placer& placer);
/// Hearts and pebbles, in dead ends first.
void place_items(Placer& placer);
/// Pools, ice and bushes.
void cover_floors(Placer& placer);
void place_enemies(Placer& placer);

// These add only what is missing, so a repair can call them again.
void top_up_pits(Placer& placer);
void top_up_traps(Placer& placer);
void top_up_gems(Placer& placer);

}  // namespace hollowrun::gen
