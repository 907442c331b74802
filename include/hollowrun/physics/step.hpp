#pragma once

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/physics/tuning.hpp"

namespace hollowrun::physics {

/// What happened to a body during a step.
struct Motion {
  bool jumped = false;
  bool bounced = false;  // Off a spring or a mushroom.
  bool grabbed = false;  // A ledge, a vine or a rope.
  bool slid = false;
  bool launched = false;  // Off a crest, in a slide.
  bool kicked = false;
  bool opened_scarf = false;
  bool stroked = false;
  bool glided_in = false;  // To its landing.
  int plunge_speed = 0;    // Into deep water.
  int landing_speed = 0;
  int wall_speed = 0;  // How fast it ran into a wall.
};

/// Moves a body from the tick before to `terrain.tick`. Nothing else moves a body.
Motion step(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain);

/// How much speed a body sheds each tick when it lets go of left and right.
int braking_of(const Body& body, const Tuning& tuning, const Terrain& terrain);

/// Whether it has lately touched a wall that a press of jump would kick it off.
bool can_kick(const Body& body, const Tuning& tuning);

/// How far above its feet a body can catch a ledge.
constexpr int grab_reach(const Tuning& tuning) {
  return tuning.grabs_ledges ? tuning.height * 13 / 16 : 0;
}

/// How far a rising body slips sideways, round a corner that its head clips.
inline constexpr int kCornerNudge = tiles(0.28);

/// The most that a tile does to throw a body up.
struct Lift {
  int speed = 0;   // 0 if it does nothing.
  int height = 0;  // Of the feet above the tile's lower edge, as they leave at that speed.
};
Lift lift_of(level::Tile tile);

/// The least that a body's downward speed in open air can be a tick later, whatever is pressed.
int slowest_fall(int speed, const Tuning& tuning);

/// Throws a body off whatever holds it, as a blow does.
void launch(Body& body, Vec velocity);

/// Bounces a body off something it stomped: as high as a jump if the button is held.
void rebound(Body& body, const Tuning& tuning);

/// A body at rest in a tile: on the ground if there is any there.
Body body_in(TilePos at, const Tuning& tuning, const Terrain& terrain);

}  // namespace hollowrun::physics
