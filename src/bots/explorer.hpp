#pragma once

#include "hollowrun/sim/exploration.hpp"
#include "performer.hpp"

namespace hollowrun::bots {

/// Finds the way through a level from what has been on the screen.
class Explorer {
 public:
  explicit Explorer(Role& role) : role_(&role), seen_(role.world.level().tiles.bounds()) {}

  /// A key or the exit, if it knows the way there; or a door that it can now open; or else the
  /// nearest place that it has not seen.
  Goal goal_from(nav::PlaceId here, const sim::State& state);
  /// It changes whenever something new is seen.
  int discoveries() const { return static_cast<int>(seen_.hash() >> 40); }

 private:
  bool has_seen(nav::PlaceId place) const;
  bool is_in_trial(nav::PlaceId place) const;
  Goal choose(nav::PlaceId here, const sim::State& state) const;

  Role* role_;
  sim::Exploration seen_;
  Goal goal_;
  int chosen_tick_ = 0;
  level::KeySet chosen_keys_ = 0;
};

}  // namespace hollowrun::bots
