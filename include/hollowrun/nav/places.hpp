#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hollowrun/core/tile_set.hpp"
#include "hollowrun/nav/open_air.hpp"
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
  water,  // Any row of deep water for a diver, and otherwise only the top.
  mover,  // A whole moving platform, wherever it is.
  air,    // For fliers.
};

/// Somewhere that a body can stop unhurt. A trap's lane has no places: moves cross it.
struct Place {
  Vec feet;
  FloorId floor = kNowhere;
  Footing footing = Footing::ground;
  level::DoorSet door_under = 0;

  TilePos tile() const { return tile_of_feet(feet); }
};

/// A run of places joined by plain walking, swimming or flying, left to right, or by one vine, top
/// to bottom.
struct Floor {
  PlaceId first = 0;
  PlaceId last = 0;

  bool holds(PlaceId place) const { return place >= first && place <= last; }
  friend bool operator==(Floor, Floor) = default;
};

/// Every place in a level for one size of body.
class Places {
 public:
  Places(const physics::Layout& layout, const physics::Tuning& tuning);

  /// Every id is below it. A flier's ids are the numbers of their tiles, so rock leaves gaps.
  int size() const;
  Place operator[](PlaceId id) const { return open_air_ ? hovering(id) : places_[id]; }
  const std::vector<Floor>& floors() const { return floors_; }
  const Floor& floor_of(PlaceId id) const { return floors_[(*this)[id].floor]; }
  /// Only a flier has it.
  const OpenAir& open_air() const { return *open_air_; }

  PlaceId in_tile(TilePos at) const {
    if (open_air_)
      return open_air().tiles().contains(at) ? open_air().tiles().number_of(at) : kNowhere;
    return tiles_.contains(at) ? by_rank_[tiles_.rank(at)] : kNowhere;
  }
  /// For a walker, and quicker than `in_tile`.
  bool has_one_in(TilePos at) const { return tiles_.contains(at); }
  PlaceId on_mover(int mover) const { return first_mover_ + mover; }
  int mover_at(PlaceId id) const { return id - first_mover_; }
  /// What is here in the same tile, or on the same mover, as one of the `other` places.
  PlaceId counterpart(PlaceId id, const Places& other) const {
    return other[id].footing == Footing::mover ? on_mover(other.mover_at(id))
                                               : in_tile(other[id].tile());
  }
  /// Where a body is standing, climbing or hovering; kNowhere in mid-air or in a trap's lane.
  PlaceId under(const physics::Body& body, level::DoorSet open_doors) const;
  /// The place that something at `feet` would drop to, or hang from, or else the nearest within a
  /// few tiles.
  PlaceId near(Vec feet) const;

 private:
  Place hovering(PlaceId id) const;
  void add(Place place, bool starts_floor);
  void add_ground(const physics::Layout& layout, const physics::Tuning& tuning);
  void add_vines(const physics::Layout& layout, const physics::Tuning& tuning);
  void add_water(const physics::Layout& layout, const physics::Tuning& tuning);
  void add_runs_of_air();

  std::vector<Floor> floors_;
  std::optional<OpenAir> open_air_;
  bool hangs_ = false;  // From roofs.
  // The rest is a walker's.
  std::vector<Place> places_;
  TileSet tiles_;
  std::vector<PlaceId> by_rank_;  // In `tiles_`.
  PlaceId first_mover_ = 0;
  int half_width_ = 0;
};

inline bool is_under_water(const Place& place, const physics::Layout& layout) {
  return place.footing == Footing::water && layout.square(place.tile() + TilePos{0, -1}).wet;
}

/// Whether it is on a ledge that gives way, so that a body must not linger.
bool crumbles(const Place& place, const physics::Layout& layout);

/// Whether a mover rises through the ground there, and takes whoever is on it.
bool is_scooped_up(const Place& place, const physics::Tuning& tuning,
                   const physics::Layout& layout);

/// The doors whose area the box touches.
level::DoorSet doors_touching(const Box& box, const physics::Layout& layout);

}  // namespace hollowrun::nav
