#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/sim/actor.hpp"

namespace hollowrun::sim {

/// A player's pebble, or a slinger's shot.
struct Stone {
  int id = 0;  // Stays the same from tick to tick, for drawing.
  ActorId thrower;
  Vec at;
  Vec velocity;
  bool spent = false;    // It has hit something, and stuns no more.
  bool resting = false;  // It lies on the ground, to be picked up.

  bool is_shot() const { return thrower.is_enemy(); }
};

struct Decoy {
  ActorId owner;
  Vec feet;
  int fall_speed = 0;
  int ticks_left = 0;
};

/// Dropped by a finished enemy; it drifts to a player who is near.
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

/// Everything that a tick of play changes: a plain value, to copy and play on.
struct State {
  int tick = 0;
  Outcome outcome = Outcome::playing;
  std::vector<Player> players;  // One for each seat.
  std::vector<Enemy> enemies;   // In the order of the level's, or none if they are off.
  level::KeySet keys = 0;       // Shared by the players.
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
  std::vector<ai::Noise> noises;      // Made since the enemies last listened.
  std::vector<ai::Call> calls;        // Made last tick, and heard this one.
  Tally tally;

  const Actor& actor(ActorId id) const {
    return id.is_player() ? static_cast<const Actor&>(players[id.index]) : enemies[id.index];
  }
};

}  // namespace hollowrun::sim
