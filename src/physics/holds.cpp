#include "step_parts.hpp"

#include "hollowrun/physics/contact.hpp"
#include "surface.hpp"

namespace hollowrun::physics {
namespace {

constexpr int kGrabWindow = tiles(0.4);  // More than a body falls in a tick.
constexpr int kPullUpAfterTicks = 4;
constexpr int kMantleSpeed = tiles_per_second(9);
constexpr int kMantleStep = tiles(0.2);
constexpr int kRegrabTicks = 14;

int ledge_ahead(const Body& body, int lowest, const Tuning& tuning, const Terrain& terrain) {
  const Box box = box_at({body.feet.x + body.facing * kMantleStep, body.feet.y}, tuning);
  return ground_or_none(box.left, box.right, body.feet.y - grab_reach(tuning), lowest, kNoSurface,
                        terrain);
}

void hold_on(Body& body, Stance stance) {
  body.stance = stance;
  body.velocity = {};
  body.hang_ticks = 0;
  body.coyote_ticks = 0;
  body.riding = kNoMover;
}

bool on_vine(Vec feet, const Terrain& terrain) {
  return terrain.tile(tile_of_feet(feet)) == level::Tile::vine;
}

}  // namespace

void let_go(Body& body) {
  body.stance = Stance::airborne;
  body.no_grab_ticks = kRegrabTicks;
}

bool try_grab_ledge(Body& body, const Tuning& tuning, const Terrain& terrain) {
  if (!tuning.grabs_ledges || body.no_grab_ticks > 0) return false;
  const int lowest = body.feet.y - grab_reach(tuning) + kGrabWindow;
  const int ledge = ledge_ahead(body, lowest, tuning, terrain);
  if (ledge == kNoSurface) return false;
  const Box on_top = box_at({body.feet.x, ledge}, tuning);
  if (overlaps_rock(on_top, terrain) ||
      overlaps_rock(on_top.moved({body.facing * kMantleStep, 0}), terrain)) {
    return false;
  }
  hold_on(body, Stance::hanging);
  return true;
}

void step_on_ledge(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  const int ledge = ledge_ahead(body, body.feet.y, tuning, terrain);
  const bool backs_off = buttons.upright() > 0 || buttons.across() == -body.facing;
  if (ledge == kNoSurface || (body.stance == Stance::hanging && backs_off)) {
    let_go(body);
    return;
  }
  if (body.stance == Stance::hanging) {
    body.hang_ticks = buttons.across() == body.facing ? body.hang_ticks + 1 : 0;
    const bool pulls_up = body.hang_ticks >= kPullUpAfterTicks || buttons.upright() < 0 ||
                          body.buffered_jump_ticks > 0;
    if (pulls_up) body.stance = Stance::mantling;
    return;
  }
  body.feet.y = approach(body.feet.y, ledge, kMantleSpeed);
  if (body.feet.y != ledge) return;
  body.feet.x += body.facing * kMantleStep;
  body.stance = Stance::grounded;
}

bool try_grab_vine(Body& body, const Terrain& terrain) {
  if (body.no_grab_ticks > 0 || !on_vine(body.feet, terrain)) return false;
  hold_on(body, Stance::climbing);
  return true;
}

void step_on_vine(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  const int stem_x = centre_of(tile_of(body.feet)).x;
  sweep_across(body, approach(body.feet.x, stem_x, tuning.climb_speed) - body.feet.x, tuning,
               terrain);
  body.velocity = {0, buttons.upright() * tuning.climb_speed};
  if (body.velocity.y < 0) {
    const bool climbed = on_vine(body.feet + body.velocity, terrain) &&
                         sweep_up(body, tuning.climb_speed, tuning, terrain);
    if (!climbed) body.velocity.y = 0;
  } else if (body.velocity.y > 0) {
    if (settle_within(body, tuning.climb_speed, body.feet.y, tuning, terrain)) {
      body.stance = Stance::grounded;
      body.velocity.y = 0;
      return;
    }
    body.feet.y += tuning.climb_speed;
  }
  if (!on_vine(body.feet, terrain)) let_go(body);
}

}  // namespace hollowrun::physics
