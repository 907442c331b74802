#include "hollowrun/nav/move.hpp"

#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {
namespace {

using physics::Button;
using physics::Buttons;

constexpr int kVineReach = tiles(0.7);

bool is_in_draught(const physics::Body& body, const physics::Terrain& terrain) {
  return terrain.layout->square(tile_of_feet(body.feet)).tile == level::Tile::updraught;
}

}  // namespace

Buttons Pilot::steer(const physics::Body& body, const physics::Tuning& tuning,
                     const physics::Terrain& terrain) {
  ++ticks_;
  switch (body.stance) {
    case physics::Stance::airborne:
      // Taken over in the middle of a jump, it does not cut the jump short.
      if (ticks_ == 1 && body.jump_held) jump_ticks_left_ = move_.jump_ticks;
      flown_ = true;
      return steer_in_air(body, tuning, terrain);
    case physics::Stance::hanging:
    case physics::Stance::mantling: flown_ = true; return Buttons::toward(0, -1);
    case physics::Stance::swinging: flown_ = true; return swing(body);
    case physics::Stance::swimming:
      if (flown_) return Buttons::toward(sign(move_.aim_x - body.feet.x), -1);
      break;
    case physics::Stance::grounded:
    case physics::Stance::climbing: break;
  }
  if (flown_) return run_on(body, terrain);
  return take_off(body, tuning, terrain);
}

/// It has come down where it cannot stay, so it runs on, and hops out if a step stops it.
Buttons Pilot::run_on(const physics::Body& body, const physics::Terrain& terrain) {
  const bool stopped = last_ground_x_ == body.feet.x && body.stance == physics::Stance::grounded;
  last_ground_x_ = body.feet.x;
  if (!stopped || body.jump_held || hopped_out_) {
    const bool ducks = body.stance == physics::Stance::climbing || is_in_draught(body, terrain);
    return Buttons::toward(move_.direction).with(Button::down, ducks);
  }
  hopped_out_ = true;
  move_.aim_x = body.feet.x + move_.direction * kUnitsPerTile;
  move_.sinks = false;
  jump_ticks_left_ = Move::kFullJumpTicks;
  return Buttons::toward(move_.direction).with(Button::jump);
}

Buttons Pilot::take_off(const physics::Body& body, const physics::Tuning& tuning,
                        const physics::Terrain& terrain) {
  const Buttons run = Buttons::toward(move_.direction).with(Button::down, move_.slides);
  switch (move_.launch) {
    case Move::Launch::none:
    case Move::Launch::stride:
      if (move_.turn == Move::Turn::back && (move_.via_x - body.feet.x) * move_.direction <= 0) {
        move_.direction = static_cast<std::int8_t>(-move_.direction);
        turned_ = flown_ = true;
      }
      return run.with(Button::down, (move_.sinks && is_in_draught(body, terrain)) ||
                                        body.stance == physics::Stance::climbing);
    case Move::Launch::swim: return swim_to({move_.aim_x, move_.turn_y}, body, tuning, terrain);
    case Move::Launch::climb:
      return Buttons::toward(walk_to({move_.aim_x, body.feet.y}, body, tuning, terrain).across(),
                             move_.direction);
    case Move::Launch::drop: return Buttons::toward(0, 1).with(Button::jump, !body.jump_held);
    case Move::Launch::run_up:
      if ((move_.via_x - body.feet.x) * move_.direction > 0) return run;
      break;
    case Move::Launch::jump: break;
  }
  // A button that is still held from the last jump has to be let go first.
  jump_ticks_left_ = body.jump_held ? 0 : move_.jump_ticks;
  return steer_in_air(body, tuning, terrain);
}

bool Pilot::should_turn(const physics::Body& body, const physics::Terrain& terrain) {
  const bool high_enough = body.feet.y <= move_.turn_y || body.velocity.y > 0;
  if (move_.turn == Move::Turn::below) return body.feet.y >= move_.turn_y;
  // High enough but bound for the wrong wall, it takes one kick more, or that wall's own ledge.
  if (move_.kicks) {
    return body.feet.y <= move_.turn_y && sign(move_.aim_x - body.feet.x) != body.wall.kicked_side;
  }
  if (move_.turn == Move::Turn::above) return flown_ && high_enough;
  lifted_ |= body.velocity.y < 0 && !body.rise_is_cuttable;
  return lifted_ && (is_in_draught(body, terrain) ? body.feet.y <= move_.turn_y : high_enough);
}

Buttons Pilot::steer_in_air(const physics::Body& body, const physics::Tuning& tuning,
                            const physics::Terrain& terrain) {
  turned_ = turned_ || should_turn(body, terrain);
  if (move_.kicks && !turned_) return climb_chimney(body, tuning);
  const bool glides = move_.glides && turned_ && holds_scarf(body, tuning);
  const int gap = (turned_ ? move_.aim_x : move_.via_x) - body.feet.x;
  const bool jumping = jump_ticks_left_ > 0;
  jump_ticks_left_ -= static_cast<int>(jumping);
  const bool grabs = move_.grabs_vine && flown_ && turned_ && magnitude(gap) < kVineReach;
  // Clinging to a wall would only slow its fall.
  const bool scrapes =
      tuning.nimble && body.wall.grace_ticks > tuning.coyote_ticks && body.velocity.y > 0;
  const bool sinks = move_.sinks && flown_ && is_in_draught(body, terrain);
  return Buttons::toward(steering(gap, body.velocity.x, tuning.air_acceleration))
      .with(Button::jump, jumping || glides)
      .with(Button::up, grabs)
      .with(Button::down, (sinks || scrapes) && !grabs);
}

Buttons walk_to(Vec feet, const physics::Body& body, const physics::Tuning& tuning,
                const physics::Terrain& terrain) {
  if (body.stance == physics::Stance::swimming) return swim_to(feet, body, tuning, terrain);
  const Vec gap = feet - body.feet;
  if (body.stance == physics::Stance::climbing) {
    return Buttons::toward(0, magnitude(gap.y) * 2 > tuning.climb_speed ? sign(gap.y) : 0);
  }
  // On a slope, a corner of the body can raise its feet into the foot of an updraught.
  return Buttons::toward(steering(gap.x, body.velocity.x, braking_of(body, tuning, terrain)))
      .with(Button::down, is_in_draught(body, terrain));
}

}  // namespace hollowrun::nav
