#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <queue>

#include "arc.hpp"
#include "hollowrun/proof/envelope.hpp"

namespace hollowrun::proof {

/// All that bounds how a body gets about. A grid that is left empty has nothing in it.
struct Mobility {
  physics::Tuning tuning;
  int top_speed = 0;  // Sideways, by any means.
  level::DoorSet open_doors = 0;
  std::optional<TileRect> exit;  // Nobody gets past it.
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
/// keeps its top speed, hovers at its apex until the arc falls, and may sink at any moment.
///
/// An open door is both air and ground, so an envelope includes those with fewer doors open. That
/// covers being put back, with new keys, by a pit or a death.
class FlightFlood {
 public:
  FlightFlood(const physics::Layout& layout, Mobility mobility);

  /// Puts the body down in a tile, and follows it everywhere.
  void start_in(TilePos at);
  const Heights& highest_feet() const { return highest_feet_; }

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

    bool is_knocked() const { return safe_until != kUnhurt; }
    friend bool operator==(const Flight&, const Flight&) = default;
  };

  /// Knocked flights are kept apart, or a trap's lane would be a ladder.
  struct Flights {
    std::array<Flight, 4> best;
    std::uint8_t queued = 0;
    bool pushed_off = false;
  };

  bool is_rock_at(TilePos at) const { return is_rock(terrain_.tile(at)); }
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

  void touch(Station from, TilePos at, int feet_y, bool knocked);
  void push_off(TilePos at);
  Flight thrown(int feet_y, int speed) const;
  void launch(TilePos at, const Flight& flight);
  void jump_from_ground(TilePos at, int ground_y);

  Mobility mobility_;
  const physics::Tuning& tuning_ = mobility_.tuning;
  physics::Terrain terrain_;
  Arc arc_;
  int body_rows_;
  Grid<Flights> flights_;
  Heights highest_feet_;
  std::queue<std::pair<TilePos, int>> pending_;  // With an index into `Flights::best`.
};

}  // namespace hollowrun::proof
