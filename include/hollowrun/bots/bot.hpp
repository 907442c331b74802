#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::bots {

class Mind;

/// Plays a level by buttons alone, from any state. It must not outlive the world.
class Bot {
 public:
  /// All but the first see only what is on the screen, and see it 250 ms late.
  enum class Style : std::uint8_t {
    heedless,  // Takes each key as directly as it can, with no other care.
    novice,    // Has to find the way, mistimes its jumps, and panics.
    runner,    // Outruns, outjumps and stuns.
    sneaker,   // Slips by.
    trapper,   // Turns the terrain on hunters.
  };
  /// What it does without, to measure what that is worth.
  enum class Lack : std::uint8_t { nothing, sneaking, whistle, pebbles, contraptions };

  Bot(const sim::World& world, Style style, int seat = 0, Lack lack = Lack::nothing);
  ~Bot();

  /// Call once before each tick.
  physics::Buttons play(const sim::State& state);

 private:
  std::unique_ptr<Mind> mind_;
};

inline constexpr std::array<std::string_view, 5> kStyleNames{"heedless", "novice", "runner",
                                                             "sneaker", "trapper"};
inline constexpr std::array<std::string_view, 5> kLackNames{"nothing", "sneaking", "whistle",
                                                            "pebbles", "contraptions"};

/// A bot that has not won by then has failed.
inline constexpr int kLongestRunTicks = seconds(15 * 60);

}  // namespace hollowrun::bots
