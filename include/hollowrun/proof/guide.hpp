#pragma once

#include <memory>
#include <vector>

#include "hollowrun/nav/follower.hpp"
#include "hollowrun/proof/eras.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

// Those who know the way through a level in play.
namespace hollowrun::proof {

/// Knows the way through a level, for hints. It must not outlive the world.
class Guide {
 public:
  explicit Guide(const sim::World& world);

  /// Feet positions along the real route from these feet to the next key or switch, or the exit. It
  /// leads to a key that has strayed, or as near to it as can be.
  std::vector<Vec> way_on(Vec feet, const sim::State& state) const;

 private:
  const sim::World* world_;
  std::shared_ptr<Eras> eras_;
};

/// The part of a bot that goes for the keys, any switches that it must, and then the exit.
class Wayfarer {
 public:
  explicit Wayfarer(const sim::World& world);

  /// The terrain as the player may count on it: their keys will open doors as they come to them.
  nav::Bearings bearings(const sim::State& state) const;
  /// Points the follower at the next errand, unless it is already on its way there.
  void direct(nav::Follower& follower, const physics::Body& body, const sim::State& state);
  /// Directs and follows for the first seat. It also works what it came for, and sneaks over
  /// plates.
  physics::Buttons play(nav::Follower& follower, const sim::State& state);

 private:
  bool would_tread_on_plate(physics::Body body, physics::Buttons buttons,
                            const sim::State& state) const;

  const sim::World& world_;
  std::shared_ptr<Eras> eras_;
  Changes era_;
  const Errand* errand_ = nullptr;
  level::KeySet keys_ = 0;
};

}  // namespace hollowrun::proof
