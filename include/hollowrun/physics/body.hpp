#pragma once

#include <algorithm>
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
  swimming,
  swinging,  // From a rope.
};

/// What a body is doing in its stance.
enum class Manoeuvre : std::uint8_t { none, sliding, crawling, clinging, gliding };

struct Slide {
  std::int16_t ramp_speed = 0;  // Upward, on the last tick.
  std::uint8_t ticks = 0;       // Since it went low.
  std::uint8_t asked_ticks = 0;
  std::uint8_t dash_rest_ticks = 0;
  bool down_held = false;

  friend bool operator==(const Slide&, const Slide&) = default;
};

/// The walls of one flight. A second kick from one side gains no height.
struct Wall {
  int kicked_y = 0;
  std::int8_t kicked_side = 0;
  std::uint8_t carry_ticks = 0;  // Left, for which the last kick steers.
  std::int8_t side = 0;          // Of the last that it touched.
  std::uint8_t grace_ticks = 0;
  std::uint8_t cling_ticks = 0;

  friend bool operator==(const Wall&, const Wall&) = default;
};

/// The one that a body swings from, or last did.
struct Rope {
  Vec anchor;
  int length = 0;               // Down to its hands.
  std::uint8_t rest_ticks = 0;  // Until it can be caught again.

  friend bool operator==(const Rope&, const Rope&) = default;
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
  Manoeuvre manoeuvre = Manoeuvre::none;
  bool glide_asked = false;  // Jump was pressed in mid-air, and is still held.
  std::uint8_t stroke_ticks = 0;
  Slide slide;
  Wall wall;
  Rope rope;

  friend bool operator==(const Body&, const Body&) = default;
};

constexpr Box box_at(Vec feet, const Tuning& tuning) {
  return {feet.x - tuning.half_width, feet.y - tuning.height, feet.x + tuning.half_width, feet.y};
}

constexpr bool is_low(const Body& body) {
  return body.manoeuvre == Manoeuvre::sliding || body.manoeuvre == Manoeuvre::crawling;
}

constexpr int height_of(const Body& body, const Tuning& tuning) {
  return is_low(body) ? std::min(kLowHeight, tuning.height) : tuning.height;
}

constexpr Box body_box(const Body& body, const Tuning& tuning) {
  Box box = box_at(body.feet, tuning);
  box.top = box.bottom - height_of(body, tuning);
  return box;
}

/// Where it holds a rope.
constexpr Vec hands_of(const Body& body, const Tuning& tuning) {
  return {body.feet.x, body.feet.y - tuning.height * 3 / 4};
}

/// Of a body that floats with its feet in this tile.
constexpr Vec floating_feet(TilePos at, const Tuning& tuning) {
  return {centre_of(at).x, to_units(at.y) + std::min(tiles(0.8), tuning.height * 4 / 7)};
}

constexpr Vec middle_of(const Body& body, const Tuning& tuning) {
  return {body.feet.x, body.feet.y - height_of(body, tuning) / 2};
}

}  // namespace hollowrun::physics
