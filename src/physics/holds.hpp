#pragma once

#include "hollowrun/physics/step.hpp"

// Holding on by the hands: ledges and vines.
namespace hollowrun::physics {

/// For a falling body that is pushing against a wall.
bool try_grab_ledge(Body& body, const Tuning& tuning, const Terrain& terrain);
bool try_grab_vine(Body& body, const Terrain& terrain);

void step_on_ledge(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);
void step_on_vine(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);

void let_go(Body& body);

}  // namespace hollowrun::physics
