#pragma once

#include <cstdint>
#include <memory>

#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::bots {

/// Plays a level by buttons alone, from any state. It must not outlive the world.
class Bot {
 public:
  enum class Style : std::uint8_t {
    heedless,  // Walks the route as if there were no enemies.
    wary,      // Sees what is on screen 250 ms late, evades, uses its tools, and fights bosses.
  };

  Bot(const sim::World& world, Style style, int seat = 0);
  ~Bot();

  /// Call once before each tick.
  physics::Buttons play(const sim::State& state);

 private:
  struct Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace hollowrun::bots
