#include "hollowrun/physics/contact.hpp"

#include "surface.hpp"

namespace hollowrun::physics {
namespace {

// Less than the whole tile hurts, so that a near miss looks like one.
constexpr int kHazardSideMargin = tiles(0.12);
constexpr int kHazardTopMargin = tiles(0.45);

bool touches_pit(const Box& box, const Layout& layout) {
  bool touches = false;
  for_each_tile(tiles_under(box), [&](TilePos at) {
    if (!is_harmful(layout.square(at).tile)) return;
    const Box tile = box_of(at);
    touches |= box.overlaps({tile.left + kHazardSideMargin, tile.top + kHazardTopMargin,
                             tile.right - kHazardSideMargin, tile.bottom});
  });
  return touches;
}

}  // namespace

bool overlaps_rock(const Box& box, const Terrain& terrain) {
  return highest_rock(box, terrain) < box.bottom;
}

bool in_rock(Vec point, const Terrain& terrain) {
  const TilePos at = tile_of(point);
  return rock_surface(terrain.tile(at), at, point.x, point.x) <= point.y;
}

std::optional<int> ground_between(int left, int right, int top, int bottom, int platforms_from,
                                  const Terrain& terrain) {
  const int ground = ground_or_none(left, right, top, bottom, platforms_from, terrain);
  if (ground == kNoSurface) return std::nullopt;
  return ground;
}

int sole_gap(const Body& body, const Tuning& tuning, const Terrain& terrain) {
  if (body.stance != Stance::grounded || body.riding != kNoMover) return 0;
  const Vec feet = body.feet;
  const int lowest = feet.y + tuning.half_width + 1;
  return ground_between(feet.x, feet.x + 1, feet.y, lowest, feet.y, terrain).value_or(feet.y) -
         feet.y;
}

bool on_ice(Vec feet, const Terrain& terrain) {
  const TilePos under = tile_of(feet);
  const level::Tile tile = terrain.layout->square(under).tile;
  if (!is_slope(tile)) return tile == level::Tile::solid_ice;
  return terrain.layout->square({under.x, under.y + 1}).tile == level::Tile::solid_ice;
}

bool is_submerged(const Body& body, const Tuning& tuning, const Terrain& terrain) {
  return body.stance == Stance::swimming &&
         terrain.layout->square(tile_of({body.feet.x, body_box(body, tuning).top})).wet;
}

Harm harm_at(Vec feet, const Tuning& tuning, const Terrain& terrain) {
  return harm_to({.feet = feet}, tuning, terrain);
}

Harm harm_to(const Body& body, const Tuning& tuning, const Terrain& terrain) {
  const Layout& layout = *terrain.layout;
  const TilePos at = tile_of_feet(body.feet);
  const Layout::Square square = layout.square(at);
  const Box box = body_box(body, tuning);
  if (square.near_harm && touches_pit(box, layout)) return Harm::pit;
  if (!square.near_clockwork || !terrain.clockwork_runs || !terrain.traps_strike) return Harm::none;
  for (const int index : layout.clockwork_near(at).traps) {
    const level::TrapPose pose = terrain.pose_of(layout.traps()[index], terrain.tick);
    if (pose.phase == level::TrapPhase::striking && pose.harm.overlaps(box)) return Harm::trap;
  }
  return Harm::none;
}

}  // namespace hollowrun::physics
