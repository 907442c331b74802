#include <algorithm>

#include "step_parts.hpp"

// A rope hangs still until it is caught, so all of its swing is the body's own state.
namespace hollowrun::physics {
namespace {

constexpr int kSwingGravity = 18;
constexpr int kPump = 4;
constexpr int kLeastCatchSpeed = tiles_per_second(12);
constexpr int kLeastReleaseSpeed = tiles_per_second(10.5);
constexpr int kSlingPercent = 140;  // Of the swing's speed, so that a well-timed release pays.
constexpr int kRecatchTicks = 45;
constexpr int kLoweringSpeed = tiles_per_second(5);

bool is_rope(Vec at, const Terrain& terrain) {
  return terrain.layout->square(tile_of(at)).tile == level::Tile::rope;
}

Vec anchor_over(Vec at, const Terrain& terrain) {
  while (is_rope(at - Vec{0, kUnitsPerTile}, terrain)) at.y -= kUnitsPerTile;
  return {centre_of(tile_of(at)).x, to_units(to_tile(at.y))};
}

Vec scaled_to(Vec way, int length) {
  const std::int64_t was = std::max(1, distance(way, {}));
  return {static_cast<int>(std::int64_t{way.x} * length / was),
          static_cast<int>(std::int64_t{way.y} * length / was)};
}

void leave_rope(Body& body, Vec velocity) {
  launch(body, velocity);
  body.rope.rest_ticks = kRecatchTicks;
  body.buffered_jump_ticks = 0;
}

void jump_off(Body& body, Buttons buttons) {
  if (buttons.upright() > 0) return leave_rope(body, body.velocity);
  const int across = buttons.across();
  const int speed =
      std::clamp(body.velocity.x * across * kSlingPercent / 100, kLeastReleaseSpeed, kFastestSwing);
  leave_rope(body, {across == 0 ? body.velocity.x : across * speed, -kRopeJumpSpeed});
}

}  // namespace

bool try_catch_rope(Body& body, const Tuning& tuning, const Terrain& terrain) {
  for (const int side : {-1, 1}) {
    const Vec hands = hands_of(body, tuning);
    Vec reach = hands + Vec{side * tuning.half_width, 0};
    // One who flies over its top catches it with their legs, and slips down.
    if (!is_rope(reach, terrain) && !is_rope(reach - Vec{0, kUnitsPerTile}, terrain))
      reach.y = body.feet.y - 1;
    if (!is_rope(reach, terrain)) continue;
    const Vec anchor = anchor_over(reach, terrain);
    const int length = std::max(distance(anchor, hands), kShortestRope);
    if (anchor == body.rope.anchor && body.rope.rest_ticks > 0) continue;
    // Any running catch makes a full swing.
    const bool runs = magnitude(body.velocity.x) > tuning.sneak_speed;
    const int speed = std::max(magnitude(body.velocity.x), runs ? kLeastCatchSpeed : 0);
    launch(body, {sign(body.velocity.x) * speed, 0});
    body.stance = Stance::swinging;
    body.rope = {anchor, length};
    body.buffered_jump_ticks = 0;
    return true;
  }
  return false;
}

void swing(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain,
           Motion& motion) {
  if (body.buffered_jump_ticks > 0) {
    motion.jumped = true;
    return jump_off(body, buttons);
  }
  Rope& rope = body.rope;
  // A swing slips down toward the knot, so that it matters little where the rope was caught.
  const bool slips = buttons.upright() == 0 && magnitude(body.velocity.x) > tuning.sneak_speed;
  const int paid_out = rope.length + (slips ? 1 : buttons.upright()) * kLoweringSpeed;
  if (paid_out >= kShortestRope && is_rope(rope.anchor + Vec{0, paid_out}, terrain))
    rope.length = paid_out;
  Vec velocity = body.velocity + Vec{buttons.across() * kPump, kSwingGravity};
  if (buttons.across() == 0) velocity.x = approach(velocity.x, 0, 1);
  const Vec hands = hands_of(body, tuning);
  Vec out = hands + velocity - rope.anchor;
  out.y = std::max(out.y, rope.length / 3);
  body.velocity = rope.anchor + scaled_to(out, rope.length) - hands;
  if (!within(body.velocity, {}, kFastestSwing)) {
    body.velocity = scaled_to(body.velocity, kFastestSwing);
  }
  const bool sinks = body.velocity.y > 0;
  drift(body, tuning, terrain);
  if (sinks && body.velocity.y == 0) leave_rope(body, body.velocity);  // Its feet met the ground.
}

}  // namespace hollowrun::physics
