#pragma once

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/physics/terrain.hpp"

// The parts of a step.
namespace hollowrun::physics {

constexpr void count_down(std::uint8_t& ticks) { ticks -= static_cast<std::uint8_t>(ticks > 0); }

// sweep.cpp

/// Climbs any slope on the way. Returns false if a wall stopped it.
bool sweep_across(Body& body, int distance, const Tuning& tuning, const Terrain& terrain);

/// Slips round a corner that it barely clips. Returns false if a ceiling stopped it.
bool sweep_up(Body& body, int distance, const Tuning& tuning, const Terrain& terrain);

/// Puts the body on the first ground or mover within `distance` below it, if there is one.
/// `from_y` is where its feet were a tick ago: only what was below them then can hold it.
bool settle_within(Body& body, int distance, int from_y, const Tuning& tuning,
                   const Terrain& terrain);

/// Moves a body that nothing pulls down by its velocity, which loses whatever part rock stops.
/// Returns false if a wall did.
bool drift(Body& body, const Tuning& tuning, const Terrain& terrain);

// holds.cpp

/// For a falling body that is pushing against a wall.
bool try_grab_ledge(Body& body, const Tuning& tuning, const Terrain& terrain);
bool try_grab_vine(Body& body, const Terrain& terrain);

void step_on_ledge(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);
void step_on_vine(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);

void let_go(Body& body);

// slide.cpp

/// Goes low, or gets up. Returns whether a slide began.
bool choose_height(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);
void slide_on(Body& body, Buttons buttons, const Terrain& terrain);
/// After a tick's slide from `from`. Returns whether a crest launched it.
bool follow_slope(Body& body, Vec from, const Tuning& tuning);

// air_moves.cpp

/// Keeps a press of jump for the ground, if that is too near for a glide to be meant.
void await_landing(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);
bool try_kick(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);
bool is_carried_by_kick(const Body& body, int across);
/// After a tick in the air, in which rock stopped it on `blocked_side`, or on neither if that is 0.
void feel_for_wall(Body& body, int blocked_side, Buttons buttons, const Tuning& tuning,
                   const Terrain& terrain);
void work_scarf(Body& body, Buttons buttons, bool lifted, const Tuning& tuning,
                const Terrain& terrain);

// swim.cpp

/// For a body whose feet are wet. Returns the speed of the plunge, or 0.
int try_plunge(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);
void swim(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain,
          Motion& motion);
inline constexpr int kSwimAcceleration = 12;

// swing.cpp

bool try_catch_rope(Body& body, const Tuning& tuning, const Terrain& terrain);
void swing(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain,
           Motion& motion);

}  // namespace hollowrun::physics
