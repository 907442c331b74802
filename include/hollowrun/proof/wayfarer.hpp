#pragma once

#include "hollowrun/nav/follower.hpp"
#include "hollowrun/proof/quest.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::proof {

/// The part of a bot that goes for the keys and then the exit.
class Wayfarer {
 public:
  explicit Wayfarer(const sim::World& world);

  /// The terrain as the player may count on it: their keys will open doors as they come to them.
  nav::Bearings bearings(const sim::State& state) const;
  /// Points the follower at the next errand, unless it is already on its way there.
  void direct(nav::Follower& follower, const physics::Body& body, const sim::State& state);

 private:
  const sim::World& world_;
  Quest quest_;
  const Errand* errand_ = nullptr;
  level::KeySet keys_ = 0;
};

}  // namespace hollowrun::proof
