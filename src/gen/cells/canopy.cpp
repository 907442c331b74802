#include "cells/ledges.hpp"

namespace hollowrun::gen {
namespace {

constexpr Range kFlightSteps{2, 5};
constexpr int kTriesEachBough = 5;
constexpr int kTriesEachFlight = 12;
constexpr int kRootSkyTiles = 8;
constexpr int kTopMarginTiles = 5;

/// More particular than a stair, which has to get there: a bough needs plenty of air all round.
bool bough_fits(const Land& land, const Ledge& bough, const Ledge& from) {
  return bough.y >= kTopMarginTiles && platform_fits(land, bough) &&
         land.is_air({bough.left - 1, bough.y - 3, bough.width() + 2, 6}) &&
         land.is_air({bough.left, bough.y + 3, bough.width(), 1}) && can_hop(land, from, bough);
}

std::optional<Ledge> next_bough(const Land& land, const Ledge& from, int side, bool first,
                                const LedgeShape& shape, Random& random) {
  for (int tries = 0; tries < kTriesEachBough; ++tries) {
    const int rise = first ? kGrabRiseTiles : random.between(0, kEasyRiseTiles);
    const int gap = first ? 0 : random.between(rise == kEasyRiseTiles ? 1 : 2, kEasyGapTiles);
    Ledge bough = ledge_beside(from, side, gap, -rise, draw(random, shape.width) + 2);
    bough.is_rock = true;
    if (bough_fits(land, bough, from)) return bough;
  }
  return std::nullopt;
}

/// Where there is air for it, an arc of gems out to the very top of a full jump.
std::vector<TilePos> prize_beyond(const Land& land, const Ledge& bough, int side) {
  const TilePos end = bough.end(side);
  const TileRect leap{side > 0 ? end.x : end.x - 5, end.y - 5, 6, 8};
  if (!land.is_air(leap) || land.mark(land.ground_below(end + TilePos{4 * side, 0})).taken) {
    return tiles_of({bough.middle().x - 1, bough.y - 1, 3, 1});
  }
  return {end + TilePos{side, -2}, end + TilePos{2 * side, -3}, end + TilePos{3 * side, -4}};
}

bool grow_flight(Land& land, TilePos root, const LedgeShape& shape, Random& random) {
  Ledge last{root.x, root.x + 1, root.y};
  int side = random.either_way();
  const int wanted = draw(random, kFlightSteps);
  int steps = 0;
  for (; steps < wanted; ++steps) {
    std::optional<Ledge> bough = next_bough(land, last, side, steps == 0, shape, random);
    if (!bough) bough = next_bough(land, last, side = -side, steps == 0, shape, random);
    if (!bough) break;
    const std::vector<TilePos> rock = rock_under(land, *bough, random);
    if (rock.empty()) break;
    for (const TilePos at : rock) land.level.tiles[at] = level::Tile::solid;
    land.add_footing(bough->standing_room(), land.mark(root).joined_to);
    keep_hop(land, last, *bough);
    last = *bough;
  }
  if (steps > 0) land.add_pattern(GemPattern::Rank::lead, prize_beyond(land, last, side));
  return steps > 0;
}

}  // namespace

void grow_canopy(Land& land, const Order& order) {
  Random random = order.stream("canopy");
  std::vector<TilePos> roots;
  for_each_tile(land.marks.bounds(), [&](TilePos at) {
    const Mark mark = land.marks[at];
    if (mark.floor && land.is_free_floor({at.x - 1, at.y, 3, 1}) &&
        land.air_run(at + kUp, kUp, kRootSkyTiles) == kRootSkyTiles)
      roots.push_back(at);
  });
  int flights = order.per_100_cells(order.zone->ledges.canopy_per_100_cells);
  for (int tries = flights * kTriesEachFlight; tries > 0 && flights > 0 && !roots.empty();
       --tries) {
    if (grow_flight(land, random.pick(roots), order.zone->ledges, random)) --flights;
  }
}

}  // namespace hollowrun::gen
