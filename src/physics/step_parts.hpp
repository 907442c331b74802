#pragma once

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/physics/terrain.hpp"

// The parts of a step.
namespace hollowrun::physics {

/// Climbs any slope on the way. Returns false if a wall stopped it.
bool slide_across(Body& body, int distance, const Tuning& tuning, const Terrain& terrain);

/// Slips round a corner that it barely clips. Returns false if a ceiling stopped it.
bool slide_up(Body& body, int distance, const Tuning& tuning, const Terrain& terrain);

/// Puts the body on the first ground or mover within `distance` below it, if there is one.
/// `from_y` is where its feet were a tick ago: only what was below them then can hold it.
bool settle_within(Body& body, int distance, int from_y, const Tuning& tuning,
                   const Terrain& terrain);

/// For a falling body that is pushing against a wall.
bool try_grab_ledge(Body& body, const Tuning& tuning, const Terrain& terrain);
bool try_grab_vine(Body& body, const Terrain& terrain);

void step_on_ledge(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);
void step_on_vine(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);

void let_go(Body& body);

}  // namespace hollowrun::physics
