#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/core/actor_id.hpp"
#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::ai {

struct Sighting {
  ActorId of;
  Vec feet;
  Vec velocity;
  bool in_bush = false;
};

/// Another hunter, or bait, that it has some feeling about.
struct Neighbour {
  Relation relation = Relation::none;
  Vec feet;
};

struct Noise {
  ActorId by;  // Who made it, or threw what did.
  Vec at;
  int carry_tiles = 0;
};

struct Footprint {
  ActorId of;
  Vec feet;
  int facing = 1;
  int tick = 0;
};

/// The freshest thing that a hunter knows about where a player was.
struct Lead {
  static constexpr int kNever = -1'000'000;
  enum class Source : std::uint8_t {
    hunch,  // Only somewhere to start looking, such as where it came round. Nobody else is told.
    sight,
    noise,
    footprint,
  };

  Vec feet;
  int heading = 0;  // -1 left, 1 right, 0 unknown.
  int tick = kNever;
  Source source = Source::hunch;
  ActorId about;
  ActorId told_by;  // Nobody, if it found this out itself.
};

/// What one hunter tells any others that hear it.
struct Call {
  int caller = 0;
  Vec from;
  Lead lead;
  bool in_pursuit = false;        // It is running at the player itself.
  std::optional<Vec> claims;      // While searching: where it means to look.
  std::vector<int> empty_places;  // On the player's graph, in order: where it has looked.
};

/// All that a brain is ever told. It lasts for one thought.
/// A boulder on the move.
struct Rolling {
  Vec feet;
  int speed = 0;  // To the right.
};

struct Percepts {
  int tick = 0;

  // What it feels of itself.
  physics::Body self;
  Action action = Action::moving;
  int action_ticks = 0;  // Left until the action ends.
  bool can_attack = false;
  bool gallops = false;
  bool landed_blow = false;

  std::optional<Sighting> sighting;  // Of the player that it was watching, or else the nearest.
  std::optional<Noise> noise;        // The nearest, if there were several.
  std::vector<const Call*> calls;
  std::vector<Footprint> footprints;
  std::vector<physics::Crumble> crumbles;
  level::DoorSet open_doors = 0;  // Those in view.
  // Contraptions in view that are not as it remembers them.
  std::vector<physics::Change> changes;
  std::vector<int> restored;
  std::vector<physics::Haze> hazes;    // In view.
  std::optional<Neighbour> neighbour;  // It looks for one only now and then.
  std::optional<Rolling> boulder;      // In sight.
  /// A kind of contraption that it has just seen finish another hunter.
  std::optional<level::ContraptionKind> trick;
};

}  // namespace hollowrun::ai
