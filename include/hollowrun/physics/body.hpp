#pragma once

#include <cstdint>

#include "hollowrun/core/geometry.hpp"
#include "hollowrun/physics/tuning.hpp"

namespace hollowrun::physics {

enum class Stance : std::uint8_t {
  grounded,
  airborne,
  hanging,   // From a ledge.
  mantling,  // Pulling up onto it.
  climbing,  // On a vine.
};

inline constexpr int kNoMover = -1;

struct Body {
  Vec feet;  // The middle of the lower edge.
  Vec velocity;
  Stance stance = Stance::airborne;
  std::int8_t facing = 1;
  bool jump_held = false;
  bool rise_is_cuttable = false;  // True of jumps; springs and knocks rise in full.
  std::uint8_t coyote_ticks = 0;
  std::uint8_t buffered_jump_ticks = 0;
  std::uint8_t hang_ticks = 0;
  std::uint8_t no_grab_ticks = 0;
  int riding = kNoMover;

  friend bool operator==(const Body&, const Body&) = default;
};

constexpr Box box_at(Vec feet, const Tuning& tuning) {
  return {feet.x - tuning.half_width, feet.y - tuning.height, feet.x + tuning.half_width, feet.y};
}

constexpr Vec middle_of(const Body& body, const Tuning& tuning) {
  return {body.feet.x, body.feet.y - tuning.height / 2};
}

}  // namespace hollowrun::physics
