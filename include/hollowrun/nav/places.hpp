#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::nav {

using PlaceId = int;
using FloorId = int;
inline constexpr int kNowhere = -1;

enum class Footing : std::uint8_t {
  ground,
  door_top,  // There only while the door is shut.
  vine,
  mover,  // A whole moving platform, wherever it is.
  air,    // For fliers.
};

/// Somewhere that a body can wait unhurt. A trap's lane has no places: moves cross it.
struct Place {
  Vec feet;
  FloorId floor = kNowhere;
  Footing footing = Footing::ground;
  level::DoorSet door_under = 0;

  TilePos tile() const { return tile_of_feet(feet); }
};

/// A run of places joined by plain walking, left to right, or by one vine, top to bottom.
struct Floor {
  PlaceId first = 0;
  PlaceId last = 0;
};

/// Every place in a level for one size of body.
class Places {
 public:
  Places(const physics::Layout& layout, const physics::Tuning& tuning);

  int size() const { return static_cast<int>(places_.size()); }
  const Place& operator[](PlaceId id) const { return places_[id]; }
  const std::vector<Floor>& floors() const { return floors_; }

  PlaceId in_tile(TilePos at) const { return by_tile_.value_or(at, kNowhere); }
  PlaceId on_mover(int mover) const { return first_mover_ + mover; }
  int mover_at(PlaceId id) const { return id - first_mover_; }
  /// Where a body is standing, climbing or hovering; kNowhere in mid-air or in a trap's lane.
  PlaceId under(const physics::Body& body, level::DoorSet open_doors) const;
  /// The place that something at `feet` would drop to, or else the nearest within a few tiles.
  PlaceId near(Vec feet) const;

 private:
  void add(Place place, bool starts_floor);
  void add_ground(const physics::Layout& layout, const physics::Tuning& tuning);
  void add_vines(const physics::Layout& layout, const physics::Tuning& tuning);
  void add_air(const physics::Layout& layout, const physics::Tuning& tuning);

  std::vector<Place> places_;
  std::vector<Floor> floors_;
  Grid<PlaceId> by_tile_;
  PlaceId first_mover_ = 0;
  int half_width_ = 0;
  int hover_offset_ = 0;  // From a flier's feet up to its middle; 0 for walkers.
};

/// The doors whose area the box touches.
level::DoorSet doors_touching(const Box& box, const physics::Layout& layout);

}  // namespace hollowrun::nav
