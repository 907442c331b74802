#pragma once

#include <cstdint>
#include <optional>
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
  bool spent = false;     // It has hit something, and stuns no more.
  bool resting = false;   // It lies on the ground, to be picked up.
  bool is_ember = false;  // Knocked from a lamp: a flame, until it lands.

  bool is_shot() const { return thrower.is_enemy(); }
};

struct Decoy {
  ActorId owner;
  Vec feet;
  int fall_speed = 0;
  int ticks_left = 0;
};

/// One that a finished enemy dropped drifts to a player who is near. A spilled one is a player's
/// own: it falls, and has to be fetched.
struct LooseGem {
  Vec at;
  bool spilled = false;
  int count = 1;  // More, in the purse that a death leaves.
  Vec velocity;
  int wait_ticks = 0;  // Until it can be taken.
};

/// How one of the layout's contraptions stands.
struct Working {
  enum class Phase : std::uint8_t {
    ready,
    warning,  // It has been worked, and shakes, creaks or fizzes.
    moving,   // Only a rock that falls, or a boulder that rolls.
    sprung,   // Open, down, out, rung, burst or gone, until it is ready again.
  };

  Phase phase = Phase::ready;
  int since_tick = 0;  // In this phase.
  ActorId by;          // Whoever set it off.
  Vec feet;            // The foot of a rock or a boulder, at rest too.
  Vec velocity;
};

/// How one of the level's things stands.
struct LooseThing {
  enum class Phase : std::uint8_t {
    lying,
    held,
    flying,
    active,  // Smoke that hangs, bait that is laid, a snare that is set.
    spent,   // It comes back to its place in time.
  };

  Phase phase = Phase::lying;
  int since_tick = 0;
  ActorId by;  // Who holds it, or last did.
  Vec at;      // Its middle.
  Vec velocity;
};

/// One that a hunter has set.
struct Snare {
  ActorId by;
  Vec at;  // Its middle.
  int until_tick = 0;
  bool sprung = false;  // It still holds whoever it caught.
};

/// A key that is not in its proven place, and not yet taken.
struct StrayKey {
  enum class Phase : std::uint8_t { carried, loose, returning };

  int colour = 0;
  Phase phase = Phase::carried;
  int since_tick = 0;
  ActorId carrier;
  Vec at;  // Its middle.
  Vec velocity;
};

/// One that has been freed, and follows the first player.
struct Captive {
  int colour = 0;  // Of its objective.
  physics::Body body;
  nav::Follower follower;
  bool hidden = false;
  int wary_ticks = 0;    // Left, for which it would be.
  int safe_ticks = 0;    // Left until it can be netted.
  int astray_ticks = 0;  // For which it has been far behind.

  bool is_exposed() const { return !hidden && safe_ticks == 0; }
};

/// The flood of an escape.
struct Tide {
  int surface_y = 0;
  int high_water_y = 0;
  int limit_y = 0;      // It rises no higher than this,
  int slack_ticks = 0;  // until these run out.
  int least_ticks = 0;  // From the exit, that the player has yet been.
};

/// A hunter finished by a contraption, for others to see.
struct Mishap {
  Vec at;
  level::ContraptionKind cause = level::ContraptionKind::rock;
};

/// How far one of the level's secrets has been got. It only ever rises.
enum class Discovery : std::uint8_t {
  hidden,
  found,
  taken,  // Its prize.
  spent,  // Its charm has been used, has lapsed, or was turned into gems.
};

using ai::Footprint;

struct Tally {
  int damage = 0;
  int deaths = 0;
  int hunted_ticks = 0;  // With a hunter chasing or searching.
  int times_spotted = 0;
  int enemies_finished = 0;
  int chases = 0;  // Begun by any hunter, for any reason.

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
  std::vector<Discovery> secrets;
  std::vector<physics::Crumble> crumbles;
  std::vector<Working> workings;  // In the order of the layout's contraptions.
  std::vector<int> busy;          // The indices of those that are neither ready nor done for good.
  std::vector<physics::Change> changes;
  std::vector<LooseThing> things;  // In the order of the level's.
  std::vector<Snare> snares;
  std::vector<physics::Haze> hazes;
  std::vector<StrayKey> stray_keys;
  std::vector<Captive> captives;
  std::optional<Tide> tide;
  std::vector<Mishap> mishaps;  // Since the enemies last looked.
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
