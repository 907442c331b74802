#include "hollowrun/physics/step.hpp"

#include <algorithm>
#include <utility>

#include "hollowrun/physics/contact.hpp"
#include "step_parts.hpp"

namespace hollowrun::physics {
namespace {

using level::Tile;

constexpr int kApexSpeed = tiles_per_second(2.5);  // Slower than this, gravity is lighter.
constexpr int kSpringSpeed = kTopSpeed;
constexpr int kMushroomSpeed = tiles_per_second(24.5);
constexpr int kBounceHeight = tiles(0.45);  // Of a spring's top above its floor.
constexpr int kUpdraughtSpeed = tiles_per_second(12);
constexpr int kUpdraughtAcceleration = 30;
constexpr int kWadingPercent = 60;
constexpr int kIceAccelerationPercent = 35;
constexpr int kIceBrakingPercent = 18;
constexpr int kGroundSnap = tiles(0.03);
// What a body that is over its usual speed sheds each tick, while it presses on.
constexpr int kAirDrag = 1;
constexpr int kGroundDrag = 4;
constexpr int kDropGraceTicks = 4;  // Down and jump together drop, though down began a slide.

void read_jump_button(Body& body, Buttons buttons, const Tuning& tuning) {
  count_down(body.buffered_jump_ticks);
  count_down(body.no_grab_ticks);
  count_down(body.rope.rest_ticks);
  const bool held = buttons.has(Button::jump);
  if (held && !body.jump_held) body.buffered_jump_ticks = tuning.jump_buffer_ticks + 1;
  body.jump_held = held;
}

void run(Body& body, Buttons buttons, Tile feet_tile, const Tuning& tuning,
         const Terrain& terrain) {
  const int across = buttons.across();
  if (body.stance == Stance::airborne) {
    if (is_carried_by_kick(body, across)) {
      body.facing = static_cast<std::int8_t>(-body.wall.kicked_side);
      return;
    }
    const bool coasts = body.velocity.x * across > tuning.air_speed;
    if (coasts && body.glide_asked) return;  // The scarf keeps a slide's speed.
    body.velocity.x = approach(body.velocity.x, across * tuning.air_speed,
                               coasts ? kAirDrag : tuning.air_acceleration);
    return;
  }
  if (body.manoeuvre == Manoeuvre::sliding) return slide_on(body, buttons, terrain);
  const bool creeps = buttons.has(Button::sneak) || is_low(body);
  int speed = creeps ? tuning.sneak_speed : tuning.run_speed;
  if (feet_tile == Tile::water) speed = speed * kWadingPercent / 100;
  int rate = braking_of(body, tuning, terrain);
  if (across != 0) {
    const int grip_percent = rate < tuning.ground_braking ? kIceAccelerationPercent : 100;
    const int push = std::max(1, tuning.ground_acceleration * grip_percent / 100);
    rate = across == -sign(body.velocity.x) ? std::max(push, rate) : push;
  }
  if (tuning.nimble && speed == tuning.run_speed && body.velocity.x * across > speed)
    rate = kGroundDrag;
  body.velocity.x = approach(body.velocity.x, across * speed, rate);
}

bool try_drop_through(Body& body, const Tuning& tuning, const Terrain& terrain) {
  if (overlaps_rock(box_at({body.feet.x, body.feet.y + 1}, tuning), terrain)) return false;
  body.feet.y += 1;
  launch(body, {body.velocity.x, 0});
  return true;
}

bool try_jump(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  const bool supported = body.stance != Stance::airborne;
  if (body.buffered_jump_ticks == 0 || (!supported && body.coyote_ticks == 0) || is_low(body))
    return false;
  body.buffered_jump_ticks = 0;
  const bool downward = buttons.upright() > 0;
  if (body.stance == Stance::climbing) {
    let_go(body);
    if (downward) return false;
  } else if (supported && downward && body.slide.ticks < kDropGraceTicks &&
             try_drop_through(body, tuning, terrain)) {
    return false;
  }
  rebound(body, tuning);
  // Off a ramp, it keeps some of the slide's own rise.
  body.velocity.y =
      std::max(body.velocity.y - std::exchange(body.slide.ramp_speed, 0) / 3, -kTopSpeed);
  return true;
}

bool try_bounce(Body& body, Tile feet_tile) {
  if (!is_bouncy(feet_tile) || body.velocity.y < 0) return false;
  const Lift lift = lift_of(feet_tile);
  if (feet_in(tile_of_feet(body.feet)).y - body.feet.y > lift.height) return false;
  launch(body, {body.velocity.x, -lift.speed});
  body.glide_asked = false;
  body.wall = {};
  return true;
}

int gravity_of(const Body& body, const Tuning& tuning) {
  const bool cut_short = body.rise_is_cuttable && !body.jump_held;
  if (!cut_short && magnitude(body.velocity.y) < kApexSpeed) return tuning.apex_gravity;
  if (body.velocity.y >= 0) return tuning.fall_gravity;
  return cut_short ? tuning.released_gravity : tuning.rise_gravity;
}

void ride(Body& body, const Tuning& tuning, const Terrain& terrain) {
  const int mover = body.riding;
  const Vec carried = terrain.deck_of(mover) - terrain.deck_of(mover, 1);
  sweep_across(body, carried.x, tuning, terrain);
  if (carried.y < 0) {
    sweep_up(body, -carried.y, tuning, terrain);
  } else {
    settle_within(body, carried.y, body.feet.y, tuning, terrain);
  }
  // A ceiling scrapes the rider off, instead of crushing them.
  if (body.feet.y > terrain.deck_of(mover).y) launch(body, {body.velocity.x, 0});
}

void keep_to_ground(Body& body, Vec from, const Tuning& tuning, const Terrain& terrain) {
  const int steepest_drop = magnitude(body.feet.x - from.x) + kGroundSnap;
  if (settle_within(body, steepest_drop, from.y, tuning, terrain)) return;
  launch(body, {body.velocity.x, 0});
  body.rise_is_cuttable = true;
  body.coyote_ticks = tuning.coyote_ticks;
}

/// Returns the landing speed, or 0.
int rise_or_fall(Body& body, int from_y, bool lifted, const Tuning& tuning,
                 const Terrain& terrain) {
  count_down(body.coyote_ticks);
  const int speed = body.velocity.y;
  if (speed < 0) {
    if (!sweep_up(body, -speed, tuning, terrain)) body.velocity.y = 0;
  } else if (!settle_within(body, speed, from_y, tuning, terrain)) {
    body.feet.y += speed;
  } else if (lifted) {
    launch(body, {body.velocity.x, 0});
  } else {
    body.stance = Stance::grounded;
    body.velocity.y = 0;
    return std::max(speed, 1);
  }
  const int draught = body.glide_asked ? kSoaringSpeed : kUpdraughtSpeed;
  body.velocity.y = lifted
                        ? approach(body.velocity.y, -draught, kUpdraughtAcceleration)
                        : std::min(body.velocity.y + gravity_of(body, tuning), tuning.fall_speed);
  return 0;
}

void fly(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  body.stance = Stance::airborne;
  Vec& velocity = body.velocity;
  velocity.x = approach(velocity.x, buttons.across() * tuning.air_speed, tuning.air_acceleration);
  velocity.y = approach(velocity.y, buttons.upright() * tuning.air_speed, tuning.air_acceleration);
  const Vec from = body.feet;
  drift(body, tuning, terrain);
  if (tuning.haunt != Haunt::water) return;
  const auto is_dry = [&](Vec feet) {
    return !terrain.layout->square(tile_of(feet - Vec{0, tuning.height})).wet;
  };
  if (is_dry({from.x, body.feet.y})) {
    body.feet.y = from.y;
    velocity.y = 0;
  }
  if (is_dry(body.feet)) {
    body.feet.x = from.x;
    velocity.x = 0;
  }
}

/// What a body does in mid-air with its hands, its feet and its scarf.
void reach_out(Body& body, Buttons buttons, int blocked_side, bool lifted, const Tuning& tuning,
               const Terrain& terrain, Motion& motion) {
  if (buttons.upright() <= 0) {
    const bool at_ledge = blocked_side != 0 && buttons.across() != 0 && body.velocity.y >= 0;
    const bool by_rope = terrain.layout->square(tile_of_feet(body.feet)).near_rope;
    motion.grabbed = (at_ledge && try_grab_ledge(body, tuning, terrain)) ||
                     (by_rope && tuning.jump_speed > 0 && try_catch_rope(body, tuning, terrain));
    if (motion.grabbed) return;
  }
  if (tuning.moves.kick) feel_for_wall(body, blocked_side, buttons, tuning, terrain);
  if (tuning.moves.glide) work_scarf(body, buttons, lifted, tuning, terrain);
}

void run_and_fall(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain,
                  Motion& motion) {
  const Tile feet_tile = terrain.layout->square(tile_of_feet(body.feet)).tile;
  const bool lifted = feet_tile == Tile::updraught && buttons.upright() <= 0;
  if (lifted) launch(body, body.velocity);
  motion.bounced = try_bounce(body, feet_tile);
  run(body, buttons, feet_tile, tuning, terrain);

  const Vec from = body.feet;
  const int heading = sign(body.velocity.x);
  const bool hit_wall = !sweep_across(body, body.velocity.x, tuning, terrain);
  if (hit_wall) {
    motion.wall_speed = magnitude(body.velocity.x);
    body.velocity.x = 0;
  }
  if (body.stance == Stance::grounded) {
    keep_to_ground(body, from, tuning, terrain);
    if (body.manoeuvre == Manoeuvre::sliding) motion.launched = follow_slope(body, from, tuning);
    return;
  }
  motion.landing_speed = rise_or_fall(body, from.y, lifted, tuning, terrain);
  if (body.stance == Stance::airborne && !is_low(body))
    reach_out(body, buttons, hit_wall ? heading : 0, lifted, tuning, terrain, motion);
}

void move(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain,
          Motion& motion) {
  if (body.stance != Stance::swimming && terrain.layout->square(tile_of_feet(body.feet)).wet)
    motion.plunge_speed = try_plunge(body, buttons, tuning, terrain);
  if (body.stance == Stance::swimming) return swim(body, buttons, tuning, terrain, motion);
  if (body.stance == Stance::swinging) return swing(body, buttons, tuning, terrain, motion);
  if (body.riding != kNoMover) ride(body, tuning, terrain);
  motion.jumped = try_jump(body, buttons, tuning, terrain);
  if (tuning.moves.glide && body.buffered_jump_ticks > tuning.jump_buffer_ticks &&
      body.velocity.y >= 0 && body.stance == Stance::airborne)
    await_landing(body, buttons, tuning, terrain);
  if (tuning.moves.kick && body.buffered_jump_ticks > 0 && !is_low(body))
    motion.kicked = try_kick(body, buttons, tuning, terrain);
  if (buttons.upright() < 0 && body.stance != Stance::climbing && !motion.jumped && !is_low(body)) {
    motion.grabbed = try_grab_vine(body, terrain);
  }
  if (body.stance == Stance::climbing) {
    step_on_vine(body, buttons, tuning, terrain);
  } else {
    run_and_fall(body, buttons, tuning, terrain, motion);
  }
}

[[gnu::noinline]] void move_low(Body& body, Buttons buttons, Tuning tuning, const Terrain& terrain,
                                Motion& motion) {
  tuning.height = height_of(body, tuning);
  tuning.grabs_ledges = false;
  if (body.manoeuvre == Manoeuvre::sliding && body.velocity.x != 0)
    body.facing = static_cast<std::int8_t>(sign(body.velocity.x));
  move(body, buttons, tuning, terrain, motion);
}

}  // namespace

// Surveying a level is millions of steps, which inlining makes a tenth quicker.
[[gnu::flatten]] Motion step(Body& body, Buttons buttons, const Tuning& tuning,
                             const Terrain& terrain) {
  Motion motion;
  read_jump_button(body, buttons, tuning);
  if (body.stance == Stance::hanging || body.stance == Stance::mantling) {
    step_on_ledge(body, buttons, tuning, terrain);
    return motion;
  }
  if (buttons.across() != 0) body.facing = static_cast<std::int8_t>(buttons.across());
  if (tuning.flies) {
    fly(body, buttons, tuning, terrain);
    return motion;
  }
  const bool glided = body.manoeuvre == Manoeuvre::gliding;
  if (!is_low(body)) body.manoeuvre = Manoeuvre::none;
  if (tuning.moves.slide) motion.slid = choose_height(body, buttons, tuning, terrain);
  if (is_low(body)) {
    move_low(body, buttons, tuning, terrain, motion);
  } else {
    move(body, buttons, tuning, terrain, motion);
  }
  if (body.stance != Stance::airborne) {
    body.wall = {};
    body.glide_asked = false;
  }
  motion.opened_scarf = !glided && body.manoeuvre == Manoeuvre::gliding;
  motion.glided_in = glided && motion.landing_speed > 0;
  return motion;
}

int braking_of(const Body& body, const Tuning& tuning, const Terrain& terrain) {
  if (body.stance == Stance::swimming) return kSwimAcceleration;
  if (body.stance != Stance::grounded) return tuning.air_acceleration;
  if (!on_ice(body.feet, terrain)) return tuning.ground_braking;
  return std::max(1, tuning.ground_braking * kIceBrakingPercent / 100);
}

Lift lift_of(Tile tile) {
  switch (tile) {
    case Tile::spring: return {kSpringSpeed, kBounceHeight};
    case Tile::mushroom: return {kMushroomSpeed, kBounceHeight};
    case Tile::updraught: return {kUpdraughtSpeed, kUnitsPerTile + kUpdraughtSpeed};
    default: return {};
  }
}

int slowest_fall(int speed, const Tuning& tuning) {
  Body body{.velocity = {0, speed}, .rise_is_cuttable = true};
  const int released = gravity_of(body, tuning);
  body.jump_held = true;
  return std::min(speed + std::min(released, gravity_of(body, tuning)), tuning.fall_speed);
}

void launch(Body& body, Vec velocity) {
  body.velocity = velocity;
  body.stance = Stance::airborne;
  body.rise_is_cuttable = false;
  body.coyote_ticks = 0;
  body.riding = kNoMover;
}

void rebound(Body& body, const Tuning& tuning) {
  launch(body, {body.velocity.x, -tuning.jump_speed});
  body.rise_is_cuttable = true;
  body.glide_asked = false;
  body.wall = {};
}

Body body_in(TilePos at, const Tuning& tuning, const Terrain& terrain) {
  Body body{.feet = feet_in(at)};
  const Box box = box_at(body.feet, tuning);
  const auto ground =
      ground_between(box.left, box.right, to_units(at.y) + 1, box.bottom, box.bottom, terrain);
  if (ground) {
    body.feet.y = *ground;
    body.stance = Stance::grounded;
  }
  return body;
}

}  // namespace hollowrun::physics
