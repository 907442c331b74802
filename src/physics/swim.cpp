#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "step_parts.hpp"

namespace hollowrun::physics {
namespace {

constexpr int kBuoyantSpeed = tiles_per_second(1.6);
constexpr int kPlungeSpeed = tiles_per_second(7);
constexpr int kDivingPlungeSpeed = tiles_per_second(14);
constexpr int kStrokeTicks = 26;
constexpr int kBobEaseTicks = 5;

bool is_at_surface(const Body& body, const Terrain& terrain) {
  return !terrain.layout->square(tile_of_feet(body.feet) + TilePos{0, -1}).wet;
}

void stroke(Body& body, Buttons buttons) {
  Vec way{buttons.across(), buttons.upright()};
  if (way == Vec{}) way.y = -1;
  const int speed = way.x != 0 && way.y != 0 ? kStrokeSpeed * 3 / 4 : kStrokeSpeed;
  body.velocity = {way.x * speed, way.y * speed};
  body.stroke_ticks = kStrokeTicks;
  body.buffered_jump_ticks = 0;
}

int wanted_sink(const Body& body, Buttons buttons, bool at_surface, const Tuning& tuning) {
  if (tuning.nimble && buttons.upright() > 0) return tuning.swim_speed;
  if (at_surface) {
    const int gap = floating_feet(tile_of_feet(body.feet), tuning).y - body.feet.y;
    return std::clamp(gap / kBobEaseTicks + sign(gap), -tuning.swim_speed, tuning.swim_speed);
  }
  if (!tuning.nimble || buttons.upright() < 0) return -tuning.swim_speed;
  return buttons.has(Button::sneak) ? 0 : -kBuoyantSpeed;
}

}  // namespace

int try_plunge(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  if (body.velocity.y < 0 && is_at_surface(body, terrain)) return 0;  // On its way out.
  const int speed = std::max(1, magnitude(body.velocity.y));
  const int most = tuning.nimble && buttons.upright() > 0 ? kDivingPlungeSpeed : kPlungeSpeed;
  launch(body, {body.velocity.x, std::clamp(body.velocity.y, -most, most)});
  body.stance = Stance::swimming;
  return speed;
}

void swim(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain,
          Motion& motion) {
  count_down(body.stroke_ticks);
  const bool at_surface = is_at_surface(body, terrain);
  const bool pressed = body.buffered_jump_ticks > 0;
  // A stroke that is held to the surface goes on as a leap.
  const bool breaches = body.stroke_ticks > 0 && body.jump_held && body.velocity.y < 0;
  if (at_surface && buttons.upright() <= 0 && (pressed || breaches) && tuning.jump_speed > 0 &&
      !is_low(body)) {
    rebound(body, tuning);
    body.buffered_jump_ticks = body.stroke_ticks = 0;
    motion.jumped = true;
    return;
  }
  motion.stroked = pressed && tuning.nimble && body.stroke_ticks == 0;
  if (motion.stroked) stroke(body, buttons);
  Vec& velocity = body.velocity;
  const auto paddle = [&](int speed, int wanted) {
    const bool coasts = magnitude(speed) > tuning.swim_speed && sign(speed) == sign(wanted);
    return approach(speed, wanted, coasts ? kSwimAcceleration / 3 : kSwimAcceleration);
  };
  const int sink = wanted_sink(body, buttons, at_surface, tuning);
  velocity.x =
      paddle(velocity.x, buttons.across() * tuning.swim_speed + (at_surface ? 0 : terrain.current));
  velocity.y =
      at_surface ? approach(velocity.y, sink, 2 * kSwimAcceleration) : paddle(velocity.y, sink);
  const bool blocked = !drift(body, tuning, terrain);
  if (!terrain.layout->square(tile_of_feet(body.feet)).wet) {
    launch(body, velocity);
  } else if (blocked && at_surface && buttons.across() != 0 && buttons.upright() <= 0) {
    motion.grabbed = try_grab_ledge(body, tuning, terrain);
  } else if (blocked && buttons.across() != 0 && buttons.upright() == 0) {
    velocity.y = std::min(velocity.y, -tuning.swim_speed);  // It swims up the bank.
  }
}

}  // namespace hollowrun::physics
