#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/ai/brain.hpp"
#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/sim/gear.hpp"

namespace hollowrun::sim {

struct Player {
  physics::Body body;
  physics::Buttons held;
  Gear gear;
  int hearts = 0;
  int pebbles = 0;
  int gems = 0;
  level::KeySet keys = 0;
  bool sneaking = false;
  bool hidden = false;  // Sneaking in a bush.
  // These count down to 0.
  int safe_ticks = 0;     // After a hit, nothing hurts.
  int stagger_ticks = 0;  // After a hit, buttons do nothing.
  int throw_ticks = 0;
  int whistle_ticks = 0;
  int stride = 0;   // Units run since the last footstep.
  Vec safe_ground;  // Where a pit puts the player back.
  TilePos checkpoint;
};

enum class Action : std::uint8_t { moving, winding_up, attacking, stunned, finished };

struct Enemy {
  physics::Body body;
  physics::Buttons held;
  ai::Brain brain;
  Action action = Action::moving;
  int action_ticks = 0;  // Left until the action ends.
  int safe_ticks = 0;    // Left until the terrain can hurt a boss again.
  int wounds = 0;        // A boss's stage.
  int stride = 0;
  bool sees_player = false;
  bool landed_blow = false;
};

/// The player's pebble, or a slinger's shot.
struct Stone {
  int id = 0;  // Stays the same from tick to tick, for drawing.
  Vec at;
  Vec velocity;
  bool hostile = false;
  bool spent = false;    // It has hit something, and stuns no more.
  bool resting = false;  // It lies on the ground, to be picked up.
};

struct Decoy {
  Vec feet;
  int ticks_left = 0;
};

/// Dropped by a finished enemy; it drifts to the player when they are near.
struct LooseGem {
  Vec at;
};

using ai::Footprint;

struct Tally {
  int damage = 0;
  int deaths = 0;
  int hunted_ticks = 0;  // With a hunter chasing or searching.
  int times_spotted = 0;
  int enemies_finished = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

enum class Outcome : std::uint8_t { playing, won, dead };

/// Everything that changes during play: a plain value, to copy and compare as needed.
struct State {
  int tick = 0;
  Outcome outcome = Outcome::playing;
  Player player;
  std::vector<Enemy> enemies;  // In the order of the level's, or none if they are off.
  level::DoorSet open_doors = 0;
  // Flags in the order of the level's lists.
  std::vector<bool> gems_taken;
  std::vector<bool> items_taken;
  std::vector<bool> lanterns_lit;
  std::vector<physics::Crumble> crumbles;
  std::vector<Stone> stones;
  int stones_thrown = 0;
  std::vector<Decoy> decoys;
  std::vector<LooseGem> loose_gems;
  std::vector<Footprint> footprints;  // Oldest first.
  std::vector<ai::Call> calls;        // Made last tick, and heard this one.
  Tally tally;
};

}  // namespace hollowrun::sim
