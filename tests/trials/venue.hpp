#pragma once

#include "hollowrun/core/random.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/nav/move_graph.hpp"
#include "support/playground.hpp"

namespace hollowrun::trials {

/// Whether any of it comes straight from something that the player did.
inline bool tell_of_player(const ai::Percepts& percepts) {
  return percepts.sighting || percepts.noise || !percepts.footprints.empty() ||
         !percepts.crumbles.empty() || percepts.landed_blow;
}

const gen::Zones& zones();

/// The standard recipe with the seed "SEED-INDEX", in each zone by turns.
gen::Recipe recipe_for(std::string_view seed, int index);
level::Level level_for(const gen::Recipe& recipe);

std::string describe(const level::Level& level, Vec at);

/// No hunter is meant to follow the player there.
bool is_in_trial(const level::Level& level, TilePos at);

/// Clear of doors, and not about to give way.
bool is_firm_ground(const nav::Place& place, const physics::Layout& layout);

/// A place on firm ground.
nav::PlaceId random_ground(const nav::Places& places, const physics::Layout& layout,
                           Random& random);

}  // namespace hollowrun::trials
