#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "hollowrun/nav/move.hpp"
#include "hollowrun/nav/places.hpp"

namespace hollowrun::nav {

/// A body's size and legs, and the level as it believes it to be at some tick.
struct Stage {
  const Places& places;
  const physics::Tuning& tuning;
  physics::Terrain terrain;

  PlaceId place_under(const physics::Body& body) const {
    return places.under(body, terrain.open_doors);
  }
};

/// A tick spent where clockwork could make a difference.
struct Exposure {
  int tick = 0;  // From the start of the move.
  Vec feet;
};

inline constexpr int kAnyDepth = std::numeric_limits<int>::max();

struct Rehearsal {
  PlaceId landing = kNowhere;  // kNowhere if it was hurt, or came to no place.
  int ticks = 0;
  int air_ticks = 0;
  level::DoorSet doors_touched = 0;
  std::vector<Exposure> in_lanes;   // In or beside a trap's.
  std::vector<Exposure> on_tracks;  // Of movers, where a deck could have caught it.
  bool ran = false;                 // Or clung to a wall.
  Uses uses;
  bool hit_wall = false;
  bool touched_prize = false;
  physics::Body body;   // As it lands.
  Box extent = kNoBox;  // Of the body, all the way.

  bool met_clockwork() const { return !in_lanes.empty() || !on_tracks.empty(); }
};

/// Plays a move ahead in the real physics, from the tick after `stage.terrain.tick`. It gives
/// up once the body has fallen past `lowest_y`.
Rehearsal rehearse(physics::Body body, const Move& move, const Stage& stage, const Box& prize = {},
                   int lowest_y = kAnyDepth);

/// Whether a deck is near enough to catch the body, if its move starts at the stage's tick.
bool might_meet_deck(const Exposure& exposure, const Stage& stage);

/// Whether the body can then stop at its landing unhurt, without sliding off.
bool can_stop_after(const Rehearsal& rehearsal, const Stage& stage);

/// Where a move that began on the floor `origin` has brought the body; kNowhere if it goes on.
PlaceId arrival(const Pilot& pilot, const physics::Body& body, FloorId origin, const Stage& stage);

FloorId floor_under(const physics::Body& body, const Stage& stage);

/// A move that brings a body in mid-air, or in a trap's lane, safely to some place.
std::optional<Move> find_footing(const physics::Body& body, int preferred_x, const Stage& stage);

/// Where a place is at the stage's tick: movers move.
Vec feet_at(PlaceId place, const Stage& stage);

physics::Body body_at(PlaceId place, const Stage& stage);

}  // namespace hollowrun::nav
