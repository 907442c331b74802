#pragma once

#include <vector>

#include "flight_flood.hpp"
#include "hollowrun/ai/kind.hpp"
#include "hollowrun/level/level.hpp"

// Over-estimates of what contraptions and keys can do, for the envelope.
namespace hollowrun::proof {

/// Everywhere that a rock, a boulder or a blast might strike.
std::vector<Box> reach_of_blows(const level::Level& level, const physics::Layout& layout);

/// The forces that might work a control which the player never comes near.
level::Forces forces_from_afar(const level::Level& level, const ai::Bestiary& bestiary);

/// Adds the keys to every tile that they might be taken in, if their carrier might be all over the
/// flood.
void strew_keys(level::KeySet keys, const FlightFlood& carrier, Grid<level::KeySet>& strays);

}  // namespace hollowrun::proof
