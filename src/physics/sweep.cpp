#include "step_parts.hpp"

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "surface.hpp"

namespace hollowrun::physics {
namespace {

inline bool try_x(Body& body, int x, const Tuning& tuning, const Terrain& terrain) {
  Vec feet{x, body.feet.y};
  const int rock = highest_rock(box_at(feet, tuning), terrain);
  if (rock < feet.y) {
    const int steepest_rise = magnitude(x - body.feet.x) + 1;
    if (feet.y - rock > steepest_rise) return false;
    feet.y = rock;
    if (overlaps_rock(box_at(feet, tuning), terrain)) return false;
  }
  body.feet = feet;
  return true;
}

bool nudge_round_corner(Body& body, const Box& raised, const Tuning& tuning,
                        const Terrain& terrain) {
  const int seam = to_units(to_tile(raised.right - 1));
  if (seam <= raised.left) return false;
  for (const int shift : {seam - raised.right, seam - raised.left}) {
    const bool against_motion =
        sign(shift) == -sign(body.velocity.x) && magnitude(body.velocity.x) > tuning.air_speed / 2;
    if (magnitude(shift) > kCornerNudge || against_motion) continue;
    if (overlaps_rock(raised.moved({shift, 0}), terrain)) continue;
    body.feet = {body.feet.x + shift, raised.bottom};
    return true;
  }
  return false;
}

struct Support {
  int y = kNoSurface;
  int mover = kNoMover;
};

Support deck_within(const Body& body, int distance, int from_y, const Tuning& tuning,
                    const Terrain& terrain) {
  const Layout& layout = *terrain.layout;
  const TilePos at = tile_of_feet(body.feet);
  Support best;

  for (const int index : layout.clockwork_near(at).movers) {
    const level::Mover& mover = layout.movers()[index];
    const Vec deck = terrain.deck_of(index);
    const bool over =
        magnitude(deck.x - body.feet.x) < to_units(mover.width_tiles) / 2 + tuning.half_width;
    if (!over || deck.y > body.feet.y + distance || deck.y >= best.y) continue;
    const bool was_above = index == body.riding || from_y <= terrain.deck_of(index, 1).y;
    if (was_above && !overlaps_rock(box_at({body.feet.x, deck.y}, tuning), terrain)) {
      best = {deck.y, index};
    }
  }
  return best;
}

}  // namespace

bool sweep_across(Body& body, int distance, const Tuning& tuning, const Terrain& terrain) {
  if (distance == 0) return true;
  const int x = body.feet.x + distance;
  if (try_x(body, x, tuning, terrain)) return true;
  const int flush = distance > 0 ? to_units(to_tile(x + tuning.half_width - 1)) - tuning.half_width
                                 : to_units(to_tile(x - tuning.half_width) + 1) + tuning.half_width;
  if (sign(flush - body.feet.x) == sign(distance)) try_x(body, flush, tuning, terrain);
  return false;
}

bool sweep_up(Body& body, int distance, const Tuning& tuning, const Terrain& terrain) {
  const Box raised = box_at({body.feet.x, body.feet.y - distance}, tuning);
  const int head_row = to_tile(raised.top);
  const bool blocked = head_row != to_tile(raised.top + distance) &&
                       (is_rock(terrain.tile({to_tile(raised.left), head_row})) ||
                        is_rock(terrain.tile({to_tile(raised.right - 1), head_row})));
  if (!blocked) {
    body.feet.y = raised.bottom;
    return true;
  }
  if (nudge_round_corner(body, raised, tuning, terrain)) return true;
  body.feet.y = to_units(head_row + 1) + tuning.height;
  return false;
}

bool drift(Body& body, const Tuning& tuning, const Terrain& terrain) {
  Vec& velocity = body.velocity;
  const bool is_free = sweep_across(body, velocity.x, tuning, terrain);
  if (!is_free) velocity.x = 0;
  const Box box = box_at(body.feet, tuning);
  if (velocity.y < 0) {
    if (!sweep_up(body, -velocity.y, tuning, terrain)) velocity.y = 0;
  } else if (const int ground = ground_or_none(box.left, box.right, box.bottom,
                                               box.bottom + velocity.y, kNoSurface, terrain);
             ground != kNoSurface) {
    body.feet.y = ground;
    velocity.y = 0;
  } else {
    body.feet.y += velocity.y;
  }
  return is_free;
}

bool settle_within(Body& body, int distance, int from_y, const Tuning& tuning,
                   const Terrain& terrain) {
  const Box box = box_at(body.feet, tuning);
  Support support{
      ground_or_none(box.left, box.right, box.bottom, box.bottom + distance, box.bottom, terrain)};
  if (terrain.clockwork_runs && terrain.layout->square(tile_of_feet(body.feet)).near_clockwork) {
    const Support deck = deck_within(body, distance, from_y, tuning, terrain);
    if (deck.y < support.y) support = deck;
  }
  body.riding = support.mover;
  if (support.y == kNoSurface) return false;
  body.feet.y = support.y;
  return true;
}

}  // namespace hollowrun::physics
