#pragma once

#include <cstdint>

#include "hollowrun/core/units.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::physics {

/// No body moves further in a tick, so none can pass through a tile.
inline constexpr int kTopSpeed = tiles(0.48);

// The limits of the moves, for whoever must allow for them.
inline constexpr int kLowHeight = tiles(0.8);            // Of a body that slides or crawls.
inline constexpr int kDashSpeed = tiles_per_second(13);  // Of a slide that no slope has helped.
inline constexpr int kFastestSlide = tiles_per_second(19);
inline constexpr int kKickSpeed = tiles_per_second(18.2);
inline constexpr int kKickAcross = tiles_per_second(10.5);
inline constexpr int kClingSpeed = tiles_per_second(5);
inline constexpr int kWallReach = tiles(0.25);  // A kick needs a wall no further off.
inline constexpr int kGlideSink = tiles_per_second(4);
inline constexpr int kSoaringSpeed = tiles_per_second(18);  // In an updraught, with the scarf open.
inline constexpr int kStrokeSpeed = tiles_per_second(13.5);
inline constexpr int kShortestRope = tiles(2);  // One that is caught higher up pays out to this.
inline constexpr int kFastestSwing = tiles_per_second(17);
inline constexpr int kRopeJumpSpeed = tiles_per_second(18);

/// Where a flier makes its way.
enum class Haunt : std::uint8_t {
  air,
  water,  // It cannot leave it.
  roofs,  // And walls. It hangs from a thread anywhere else.
};

/// How a body moves. Lengths are in units, speeds in units a tick, and accelerations in units a
/// tick each tick. The defaults are the player's.
struct Tuning {
  int half_width = tiles(0.3);  // Less than half a tile.
  int height = tiles(1.4);

  int run_speed = tiles_per_second(9.5);
  int air_speed = tiles_per_second(9.5);
  int sneak_speed = tiles_per_second(3.6);
  int climb_speed = tiles_per_second(6);
  int swim_speed = tiles_per_second(6.5);
  int ground_acceleration = 27;
  int ground_braking = 36;
  int air_acceleration = 22;

  int jump_speed = 335;
  int rise_gravity = 16;
  int released_gravity = 60;  // While rising with the jump button let go.
  int apex_gravity = 11;
  int fall_gravity = 23;
  int fall_speed = tiles_per_second(22);

  int coyote_ticks = 6;
  int jump_buffer_ticks = 6;
  bool grabs_ledges = true;
  level::Moves moves;
  /// Otherwise it crawls for a slide, scrabbles before each kick, and cannot dive.
  bool nimble = true;
  bool flies = false;  // Steers both ways at air_speed, and ignores platforms and gravity.
  Haunt haunt = Haunt::air;

  friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// How the player moves in a level. Whatever needs to know is handed this; there is no global.
constexpr Tuning player_tuning(const level::Level& level) { return {.moves = level.moves}; }

}  // namespace hollowrun::physics
