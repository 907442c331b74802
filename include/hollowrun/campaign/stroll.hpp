#pragma once

#include "hollowrun/campaign/town.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::campaign {

/// The player on foot in a city, by the same physics as in a cave. Nothing there does harm.
class Stroll {
 public:
  Stroll(const Campaign& campaign, int city);

  physics::Motion step(physics::Buttons buttons);
  void stand_at(TilePos at);

  int city() const { return city_; }
  const Town& town() const { return town_; }
  const physics::Body& body() const { return body_; }
  physics::Terrain terrain() const { return {&layout_}; }

  /// The one that the player is before, on the street. Null if none.
  const Lot* lot_at_hand() const;
  /// The flame has been brought this far along the street.
  bool has_come_to(const Lot& lot) const;
  /// They have walked back out past the gate.
  bool has_left() const;

  /// Since they passed the yard's gate, while they are on their way to its bell.
  std::optional<int> lap_ticks() const { return lap_ticks_; }
  /// "slide", "kick" or "glide": what this part of a lap calls for. Otherwise empty.
  std::string_view drill() const;
  /// The time of the lap, on the step that rings the bell.
  std::optional<int> lap_finished() const { return lap_finished_; }

 private:
  void time_lap(int x_before);

  int city_;
  Town town_;
  physics::Layout layout_;
  physics::Body body_;
  int furthest_x_ = 0;
  std::optional<int> lap_ticks_;
  std::optional<int> lap_finished_;
};

}  // namespace hollowrun::campaign
