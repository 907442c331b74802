#pragma once

#include <optional>
#include <vector>

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::ai {

struct Sighting {
  Vec feet;
  Vec velocity;
};

/// The freshest thing that a hunter knows about where the player was.
struct Lead {
  static constexpr int kNever = -1'000'000;

  Vec feet;
  int heading = 0;  // -1 left, 1 right, 0 unknown.
  int tick = kNever;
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

struct Footprint {
  Vec feet;
  int facing = 1;
  int tick = 0;
};

/// All that a brain is ever told.
struct Percepts {
  int tick = 0;
  physics::Body self;
  std::optional<Sighting> sighting;
  std::optional<Vec> noise;  // The nearest, if there were several.
  std::vector<Call> calls;
  std::vector<Footprint> footprints;
  std::vector<physics::Crumble> crumbles;
  level::DoorSet open_doors = 0;  // Those in view.
  bool landed_blow = false;
};

}  // namespace hollowrun::ai
