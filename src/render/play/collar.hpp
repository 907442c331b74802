#pragma once

#include <optional>

#include "play/puppet.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// The colour of the key on its collar.
std::optional<int> key_carried_by(const sim::State& state, const sim::Enemy& enemy);

/// How near the player is to lifting this guard's key: 0 from afar or from the wrong side, and 1
/// within reach.
float nearness_to_key(const sim::Player& player, const sim::Enemy& guard, const ai::Kind& kind);

/// The key that swings at a guard's back, if it has one.
class Collar {
 public:
  /// Call once a tick, after the puppet has moved.
  void follow(const Scene& scene, const sim::Enemy& guard, const Puppet& puppet);
  void draw(const Scene& scene, const sim::Enemy& guard) const;

  bool has_key() const { return colour_.has_value(); }

 private:
  std::optional<int> colour_;
  Point ring_before_;
  Point ring_;
  float swing_degrees_ = 0;  // Clockwise from hanging straight down.
  float swing_speed_ = 0;    // In degrees a tick.
};

}  // namespace hollowrun::render
