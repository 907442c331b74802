#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <queue>
#include <vector>

#include "arc.hpp"
#include "hollowrun/physics/body.hpp"
#include "hollowrun/proof/envelope.hpp"

namespace hollowrun::proof {

/// All that bounds how a body gets about. A grid that is left empty has nothing in it.
struct Mobility {
  physics::Tuning tuning;
  int top_speed = 0;  // Sideways, by its legs or a blow. The flood adds what its moves give.
  level::DoorSet open_doors = 0;
  std::vector<bool> might_spring;  // A flag for each contraption.
  std::optional<TileRect> exit;    // Nobody gets past it.
  bool survives_pits = false;

  Heights decks;   // Of movers.
  Heights stomps;  // Where there might be a head to bounce off.
  Heights knocks;  // Where a blow might land.
  int knock_speed = 0;
  int ticks_between_knocks = 0;
  bool counts_while_knocked = true;  // A stunned enemy neither hurts nor can be stomped.
};

/// Works out an envelope by abstract interpretation of the physics: it follows no buttons, only a
/// bound on every flight. Its body is better than the real one in every way. It turns at once,
/// keeps its top speed, hovers at its apex until the arc falls, and may sink at any moment. If it
/// can slide it is always low, and if it can glide its scarf is always open.
///
/// An open door is both air and ground, so an envelope includes those with fewer doors open. That
/// covers being put back, with new keys, by a pit or a death. So is any contraption that might
/// spring.
class FlightFlood {
 public:
  FlightFlood(const physics::Layout& layout, Mobility mobility);

  /// Puts the body down in a tile, and follows it everywhere.
  void start_in(TilePos at);
  const Heights& highest_feet() const { return highest_feet_; }
  /// Whether it is never anything but solid.
  bool is_walled(TilePos at) const { return is_solid(loosest(at)); }

 private:
  /// A body that is flush with one side of its tile. Rock changes only at those, so any path can be
  /// drawn in to them and be no longer.
  struct Station {
    TilePos at;
    int side = 0;  // -1 or 1.

    TilePos beside() const { return {at.x + side, at.y}; }
    Station moved(int rows) const { return {{at.x, at.y + rows}, side}; }
  };

  /// No real flight through a station is better in any of these: less is better.
  struct Flight {
    static constexpr int kUnhurt = std::numeric_limits<int>::min();

    int peak = kNever;        // The y that its feet will not rise above.
    int point = kNever;       // On the arc.
    int safe_until = kNever;  // After a knock, the y that it falls to before it can take another.
    int kicked_y = kNever;    // It can kick no higher from the side that it last kicked from.
    int kicked_side = 0;      // -1 or 1, once it has kicked.

    bool is_knocked() const { return safe_until != kUnhurt; }
    friend bool operator==(const Flight&, const Flight&) = default;
  };

  static constexpr int kSlotsInBlock = 4;

  /// What has been done in a tile.
  struct Progress {
    std::array<int, 6> blocks{};  // Of its slots, in `best_`, from 1. Most are never needed.
    std::uint32_t queued = 0;     // A bit for each of its flights.
    bool pushed_off = false;
    bool swung = false;
    bool might_be_shoved = false;
  };

  int slot_of(Station station, const Flight& flight) const;
  Flight& best_in(TilePos at, int slot);
  const Arc& arc_of(const Flight& flight) const {
    return flight.kicked_side == 0 ? arc_ : kicked_arc_;
  }

  static constexpr TilePos above(TilePos at, int rows = 1) { return {at.x, at.y - rows}; }
  static constexpr TilePos below(TilePos at) { return {at.x, at.y + 1}; }
  static constexpr int floor_of(TilePos at) { return to_units(at.y + 1); }

  bool is_rock_at(TilePos at) const { return is_rock(loosest(at)); }
  bool fits(TilePos at) const;
  bool can_sink_from(TilePos at) const;
  bool is_at_exit(TilePos at) const;
  bool falls_in_pit(TilePos at, int feet_y) const;
  int highest_in(TilePos at) const;
  bool has_rock_under(TilePos at) const;
  int ground_in(TilePos at) const;

  void offer(Station station, Flight flight);
  void follow(Station station, const Flight& flight);
  void go_up(Station station, Flight flight);
  void go_down(Station station, Flight flight);
  void go_across(Station from, Station to, int length, Flight flight);
  int length_to_next_tile(Station station, const Flight& flight) const;
  void grab_ledge(Station station, int feet_y);

  void touch(Station from, TilePos at, int feet_y, const Flight& flight);
  void knock(TilePos at, int feet_y, const Flight& before);
  void push_off(TilePos at);
  Flight thrown(int feet_y, int speed, int kicked_side = 0) const;
  void launch(TilePos at, const Flight& flight);
  void jump_from_ground(TilePos at, int ground_y);
  void jump_late(TilePos at, Flight flight, int late_ticks, bool from_top);

  // flight_flood_moves.cpp

  static int top_speed_with_moves(const Mobility& mobility, const physics::Layout& layout);
  void push_off_by_moves(TilePos at);
  void launch_off_ramp(TilePos at, int ramp_y);
  void swing_from(TilePos rope);
  bool has_wall(Station station, int feet_y) const;
  bool is_near_updraught(TilePos at) const;
  void use_walls(Station station, int feet_y, const Flight& flight);
  void kick_off(Station wall, int feet_y, const Flight& flight);

  // flight_flood_contraptions.cpp

  /// What a tile might become.
  std::optional<level::Tile> other_tile(TilePos at) const;
  /// What it might be that is least in the way, and that bears most. A shut door is solid only in
  /// the first.
  level::Tile loosest(TilePos at) const;
  level::Tile firmest(TilePos at) const;
  bool shoves(TilePos at) const;
  void mark_shoves();
  bool might_be_shoved(TilePos feet) const {
    return progress_.contains(feet) && progress_[feet].might_be_shoved;
  }
  void shove_up(Station from, TilePos at, int feet_y, Flight flight);

  Mobility mobility_;
  const physics::Tuning& tuning_ = mobility_.tuning;
  physics::Terrain terrain_;
  Arc arc_;
  Arc kicked_arc_;  // A kick ends the speed of a slide or a swing.
  physics::Body lowest_;
  int body_rows_;  // At its lowest.
  std::deque<std::array<Flight, kSlotsInBlock>> best_;
  Grid<Progress> progress_;
  Heights highest_feet_;
  std::queue<std::pair<TilePos, int>> pending_;  // With a slot.
};

}  // namespace hollowrun::proof
