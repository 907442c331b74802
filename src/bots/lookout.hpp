#pragma once

#include <deque>
#include <vector>

#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::bots {

inline constexpr int kReactionTicks = seconds(0.25);

/// An enemy as it looks on the screen.
struct Threat {
  const ai::Kind* kind = nullptr;
  physics::Body body;
  sim::Action action = sim::Action::moving;
  int action_ticks = 0;
  int wounds = 0;
  bool chasing = false;
};

/// What a player would expect of what they see, one tick at a time.
struct Forecast {
  std::vector<Threat> threats;
  std::vector<sim::Stone> shots;

  void advance(Vec player, const physics::Terrain& terrain);
};

/// A bot's eyes: they see only what is on the screen, and see it late.
class Lookout {
 public:
  void watch(const sim::Player& player, const sim::State& state, const sim::World& world);
  /// The old sight, brought up to the present by guesswork.
  Forecast present(const sim::State& state, const sim::World& world) const;

 private:
  struct Glimpse {
    Forecast seen;
    Vec player;
  };
  std::deque<Glimpse> glimpses_;
};

}  // namespace hollowrun::bots
