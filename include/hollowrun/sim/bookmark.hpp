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
    Downfall downfall = Downfall::none;
    bool woken = false;     // It matters only for one that begins asleep,
    bool lost_key = false;  // and this for one that begins with a key.
    std::vector<ai::Lesson> lessons;

    friend bool operator==(const Foe&, const Foe&) = default;
  };

  struct Spill {
    Vec at;
    int count = 1;

    friend bool operator==(const Spill&, const Spill&) = default;
  };

  /// A contraption that is not ready. One in mid-fall counts as sprung.
  struct Sprung {
    int contraption = 0;
    int since_tick = 0;

    friend bool operator==(const Sprung&, const Sprung&) = default;
  };

  /// A thing that is not lying in its place.
  struct Moved {
    int thing = 0;
    LooseThing::Phase phase = LooseThing::Phase::lying;  // Never flying.
    int since_tick = 0;
    Vec at;

    friend bool operator==(const Moved&, const Moved&) = default;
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
  int gems_at_risk = 0;  // Of `gems`, those not yet banked.
  std::vector<Spill> spills;
  std::vector<Sprung> sprung;
  std::vector<Moved> moved;
  std::vector<Discovery> secrets;
  // Of the run, for its medals.
  bool assisted = false;
  int idle_ticks = 0;

  friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// An objective that has been lost is given back.
Bookmark bookmark_of(const State& state, const World& world);

/// Throws InputError if the bookmark does not fit the level.
State resume(const World& world, const Bookmark& bookmark);

}  // namespace hollowrun::sim
