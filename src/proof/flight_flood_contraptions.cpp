#include <algorithm>

#include "flight_flood.hpp"
#include "hollowrun/sim/blows.hpp"

// What the flood makes of terrain that may change.
namespace hollowrun::proof {

using level::Tile;

std::optional<Tile> FlightFlood::other_tile(TilePos at) const {
  const physics::Layout& layout = *terrain_.layout;
  if (!layout.square(at).shifts || !mobility_.might_spring[layout.contraption_in(at)])
    return std::nullopt;
  return design_of(layout.contraptions()[layout.contraption_in(at)].kind).sprung;
}

Tile FlightFlood::loosest(TilePos at) const {
  return other_tile(at) == Tile::air ? Tile::air : terrain_.tile(at);
}

Tile FlightFlood::firmest(TilePos at) const {
  const Tile at_rest = terrain_.layout->square(at).tile;
  return at_rest == Tile::air ? other_tile(at).value_or(at_rest) : at_rest;
}

/// Whether it may turn solid round a body, which is then shoved out by the shortest way.
bool FlightFlood::shoves(TilePos at) const { return other_tile(at) && firmest(at) == Tile::solid; }

void FlightFlood::mark_shoves() {
  const int rows = to_tile(std::max(tuning_.height, sim::kFarthestShove)) + 1;
  for (const level::Contraption& contraption : terrain_.layout->contraptions()) {
    if (!shoves(contraption.at())) continue;
    TileRect feet = contraption.area;
    feet.height += rows;
    for_each_tile(feet, [&](TilePos at) {
      if (progress_.contains(at)) progress_[at].might_be_shoved = true;
    });
  }
}

/// On to the top of a gate or a trapdoor, with whatever speed it had.
void FlightFlood::shove_up(Station from, TilePos at, int feet_y, Flight flight) {
  const physics::Layout& layout = *terrain_.layout;
  for (int row = 0; row <= to_tile(sim::kFarthestShove); ++row) {
    if (!shoves(above(at, row))) continue;
    const TilePos top{at.x,
                      layout.contraptions()[layout.contraption_in(above(at, row))].area.y - 1};
    if (feet_y - floor_of(top) > sim::kFarthestShove || !fits(top)) continue;
    touch(from, top, floor_of(top), thrown(floor_of(top), 0));
    flight.peak -= std::min(sim::kFarthestShove, floor_of(at) - floor_of(top));
    if (flight.point <= 0) launch(top, flight);
    return;
  }
}

}  // namespace hollowrun::proof
