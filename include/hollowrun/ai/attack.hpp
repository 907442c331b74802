#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hollowrun/core/units.hpp"

namespace hollowrun::ai {

/// What a body is busy with. An attack runs through winding up, attacking and recovering.
enum class Action : std::uint8_t {
  moving,
  winding_up,
  attacking,
  recovering,
  stunned,
  finished,
  asleep,
  feeding,
  petrified
};

/// A kind of attack. Holding `throw` winds it up; letting go early calls it off.
struct Attack {
  static constexpr int kAnyDistance = tiles(1000);

  std::string_view name;
  int strike_ticks = 0;
  int recovery_ticks = 0;

  // What the strike does.
  bool leaps = false;  // A walker jumps, and attacks at least until it lands; a flier swoops.
  bool rams = false;   // It runs at its kind's charge speed while the button is held.
  bool lobs = false;   // It throws a stone at whoever it last saw.
  bool drops = false;  // A flier plummets at its kind's charge speed.
  bool calls = false;  // It calls far and wide, and at no other time.

  // Where a brain thinks it worth starting.
  int nearest = 0;  // Of a quarry on the move, whom it would sooner run into.
  int farthest = kAnyDistance;
  int lane_height = kAnyDistance;

  constexpr bool winds_up() const { return strike_ticks > 0; }
  constexpr bool strikes_bodily() const { return leaps || rams; }
};

inline constexpr auto kAttacks = std::to_array<Attack>({
    {.name = "touch"},
    {.name = "pounce",
     .strike_ticks = seconds(0.55),
     .leaps = true,
     .nearest = tiles(2.2),
     .farthest = tiles(4.5)},
    {.name = "sling", .strike_ticks = seconds(0.55), .lobs = true, .nearest = tiles(2.2)},
    {.name = "charge",
     .strike_ticks = seconds(1.5),
     .recovery_ticks = seconds(0.75),
     .rams = true,
     .nearest = tiles(1.5),
     .lane_height = tiles(1.6)},
    {.name = "alarm", .strike_ticks = seconds(0.55), .calls = true},
    {.name = "drop",
     .strike_ticks = seconds(0.5),
     .recovery_ticks = seconds(0.9),
     .leaps = true,
     .drops = true,
     .farthest = tiles(8)},
});

}  // namespace hollowrun::ai
