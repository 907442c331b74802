#include "hollowrun/nav/move.hpp"

#include "hollowrun/physics/step.hpp"

// The pilot's part for kicks, glides, swings and swimming.
namespace hollowrun::nav {
namespace {

using physics::Button;
using physics::Buttons;

constexpr int kKickWhenSlowerThan = tiles_per_second(8);  // Upward.
constexpr int kReleasePercent = 30;                       // Of the rope's length, past its anchor.
constexpr int kUnderRope = tiles(1.5);

}  // namespace

/// Whether to press jump now, for a press that is due.
bool Pilot::presses(bool due, const physics::Body& body) {
  due_ticks_ = due ? due_ticks_ + 1 : 0;
  return due_ticks_ > move_.dawdle_ticks && !body.jump_held;
}

Buttons Pilot::climb_chimney(const physics::Body& body, const physics::Tuning& tuning) {
  const physics::Wall& wall = body.wall;
  if (wall.kicked_side != 0 && wall.kicked_y < highest_kick_y_) {
    highest_kick_y_ = wall.kicked_y;
    progress_tick_ = ticks_;
  }
  const bool due = can_kick(body, tuning) && body.velocity.y > -kKickWhenSlowerThan;
  if (due) jump_ticks_left_ = 0;
  const bool jumping = jump_ticks_left_ > 0;
  jump_ticks_left_ -= static_cast<int>(jumping);
  return Buttons::toward(wall.kicked_side == 0 ? move_.direction : -wall.kicked_side)
      .with(Button::up, !tuning.nimble && flown_)
      .with(Button::jump, presses(due, body) || jumping);
}

/// From the top of the jump, until a plain fall would carry it the rest of the way.
bool Pilot::holds_scarf(const physics::Body& body, const physics::Tuning& tuning) {
  if (!flown_ || (!body.glide_asked && body.velocity.y < 0)) return false;
  const std::int64_t gap = magnitude(move_.aim_x - body.feet.x);
  const std::int64_t speed = tuning.air_speed;
  const std::int64_t fall = move_.turn_y - body.feet.y;
  if (gap * gap * tuning.fall_gravity < speed * speed * fall) move_.glides = false;
  jump_ticks_left_ = 0;
  return move_.glides && (body.glide_asked || presses(true, body));
}

Buttons Pilot::swing(const physics::Body& body) {
  const physics::Rope& rope = body.rope;
  const int way = move_.aim_x < rope.anchor.x ? -1 : 1;
  // Only a rope beyond all that it has held counts, or it could go to and fro between two for ever.
  if (last_anchor_x_ == 0 || (rope.anchor.x - last_anchor_x_) * move_.direction > 0) {
    progress_tick_ = ticks_;
    last_anchor_x_ = rope.anchor.x;
  }
  jump_ticks_left_ = 0;
  if (magnitude(move_.aim_x - rope.anchor.x) < kUnderRope) {
    return Buttons::toward(0, 1).with(Button::jump, presses(true, body));
  }
  const int past = (body.feet.x - rope.anchor.x) * way;
  const bool due = past * 100 > rope.length * kReleasePercent || (past > 0 && body.velocity.x == 0);
  return Buttons::toward(way).with(Button::jump, presses(due, body));
}

Buttons swim_to(Vec feet, const physics::Body& body, const physics::Tuning& tuning,
                const physics::Terrain& terrain) {
  const Vec gap = feet - body.feet;
  const int braking = braking_of(body, tuning, terrain);
  const bool floats = !terrain.layout->square(tile_of_feet(feet) + TilePos{0, -1}).wet;
  return Buttons::toward(steering(gap.x, body.velocity.x, braking),
                         floats ? -1 : steering(gap.y, body.velocity.y, braking));
}

}  // namespace hollowrun::nav
