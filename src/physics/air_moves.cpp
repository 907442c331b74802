#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "step_parts.hpp"

// What the jump button does in mid-air: a kick off a wall, or else a glide.
namespace hollowrun::physics {
namespace {

constexpr int kKickCarryTicks = 20;  // For which it flies on with no direction held,
constexpr int kKickFirmTicks = 14;   // and of those, against the one that is.
constexpr int kClingBraking = 45;
constexpr int kScrabbleTicks = 20;
constexpr int kScarfBraking = 50;
constexpr int kEarlyJumpTicks = 13;  // Nobody means to glide for less than this.

/// It goes on over the body's head, so a ledge that can be caught is no wall. Nor is a door.
bool has_wall(const Body& body, int side, const Tuning& tuning, const Terrain& terrain) {
  const int x = body.feet.x + side * (tuning.half_width + kWallReach);
  const auto is_wall = [&](int height) {
    const TilePos at = tile_of({x, body.feet.y - height});
    return is_solid(terrain.layout->square(at).tile) && is_solid(terrain.tile(at));
  };
  return is_wall(tuning.height / 2) && is_wall(tuning.height);
}

/// How soon it lands unhurt, if it makes no move; 0 if not within `most_ticks`.
[[gnu::noinline]] int ticks_to_land(Body body, int most_ticks, Buttons buttons, Tuning tuning,
                                    Terrain terrain) {
  body.buffered_jump_ticks = 0;
  tuning.moves = {};
  for (int tick = 1; tick <= most_ticks; ++tick, ++terrain.tick) {
    const bool lands = step(body, buttons, tuning, terrain).landing_speed > 0;
    if (harm_to(body, tuning, terrain) == Harm::pit) break;
    if (lands) return tick;
  }
  return 0;
}

/// Whether a buffered jump will be made from the ground, so that the press means nothing else.
bool lands_in_time(const Body& body, Buttons buttons, const Tuning& tuning,
                   const Terrain& terrain) {
  return body.buffered_jump_ticks > 1 &&
         ticks_to_land(body, body.buffered_jump_ticks - 1, buttons, tuning, terrain) > 0;
}

bool may_kick_from(const Body& body, int side) {
  return side != body.wall.kicked_side || body.feet.y >= body.wall.kicked_y;
}

}  // namespace

void await_landing(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  const int ticks = ticks_to_land(body, kEarlyJumpTicks, buttons, tuning, terrain);
  body.buffered_jump_ticks = std::max<int>(body.buffered_jump_ticks, ticks + 2);
}

bool can_kick(const Body& body, const Tuning& tuning) {
  const Wall& wall = body.wall;
  return wall.grace_ticks > 0 && may_kick_from(body, wall.side) &&
         (tuning.nimble || wall.cling_ticks >= kScrabbleTicks);
}

bool try_kick(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  Wall& wall = body.wall;
  for (const int side : {-body.facing, +body.facing}) {
    if (!has_wall(body, side, tuning, terrain) || !may_kick_from(body, side)) continue;
    wall.side = static_cast<std::int8_t>(side);
    wall.grace_ticks = 1;
  }
  if (!can_kick(body, tuning) || lands_in_time(body, buttons, tuning, terrain)) return false;
  launch(body, {-wall.side * kKickAcross, -kKickSpeed});
  body.facing = static_cast<std::int8_t>(-wall.side);
  body.buffered_jump_ticks = 0;
  body.glide_asked = false;
  wall = {.kicked_y = body.feet.y, .kicked_side = wall.side, .carry_ticks = kKickCarryTicks};
  return true;
}

bool is_carried_by_kick(const Body& body, int across) {
  return body.wall.carry_ticks > (across == 0 ? 0 : kKickCarryTicks - kKickFirmTicks);
}

void feel_for_wall(Body& body, int blocked_side, Buttons buttons, const Tuning& tuning,
                   const Terrain& terrain) {
  Wall& wall = body.wall;
  count_down(wall.grace_ticks);
  count_down(wall.carry_ticks);
  const bool touches = blocked_side != 0 && has_wall(body, blocked_side, tuning, terrain);
  if (touches) {
    wall.side = static_cast<std::int8_t>(blocked_side);
    wall.grace_ticks = tuning.coyote_ticks + 1;
    wall.carry_ticks = 0;
  }
  // A hunter digs its claws in only when it means to climb.
  const bool holds_on = tuning.nimble ? buttons.upright() <= 0 : buttons.upright() < 0;
  if (!touches || !holds_on || buttons.across() != blocked_side || body.velocity.y < 0) {
    if (wall.grace_ticks == 0) wall.cling_ticks = 0;
    return;
  }
  body.manoeuvre = Manoeuvre::clinging;
  wall.cling_ticks = std::min(wall.cling_ticks + 1, 2 * kScrabbleTicks);
  const int slip = tuning.nimble || wall.cling_ticks == 2 * kScrabbleTicks ? kClingSpeed : 0;
  if (body.velocity.y > slip) body.velocity.y = approach(body.velocity.y, slip, kClingBraking);
}

void work_scarf(Body& body, Buttons buttons, bool lifted, const Tuning& tuning,
                const Terrain& terrain) {
  const bool pressed = body.buffered_jump_ticks > tuning.jump_buffer_ticks;
  body.glide_asked = body.jump_held && (body.glide_asked || pressed);
  if (!body.glide_asked || body.manoeuvre != Manoeuvre::none) return;
  if (!lifted && (body.velocity.y < 0 || lands_in_time(body, buttons, tuning, terrain))) return;
  body.manoeuvre = Manoeuvre::gliding;
  if (body.velocity.y > kGlideSink) {
    body.velocity.y = approach(body.velocity.y, kGlideSink, tuning.fall_gravity + kScarfBraking);
  }
}

}  // namespace hollowrun::physics
