#pragma once

#include <vector>

#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::sim {

/// The progress that the first seat has made in a level: what a save keeps. It leaves out what
/// hunters were thinking and what was in mid-air, so that saves outlive changes to either.
struct Bookmark {
  struct Foe {
    Vec feet;
    int wounds = 0;
    bool finished = false;
    int stunned_ticks = 0;

    friend bool operator==(const Foe&, const Foe&) = default;
  };

  int tick = 0;
  Vec feet;  // The last safe ground.
  TilePos checkpoint;
  Gear gear;
  int hearts = 0;
  int pebbles = 0;
  int gems = 0;
  level::KeySet keys = 0;
  level::DoorSet open_doors = 0;
  std::vector<bool> gems_taken;
  std::vector<bool> items_taken;
  std::vector<bool> lanterns_lit;
  std::vector<Vec> loose_gems;
  std::vector<Vec> loose_pebbles;
  std::vector<Foe> enemies;
  Tally tally;

  friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

Bookmark bookmark_of(const State& state);

/// Throws InputError if the bookmark does not fit the level.
State resume(const World& world, const Bookmark& bookmark);

}  // namespace hollowrun::sim
