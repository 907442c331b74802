#include <algorithm>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/nav/follower.hpp"

// A move graph is of the level at rest. This is where a traveller may not go for the moment.
namespace hollowrun::nav {

bool Bearings::bars(PlaceId place) const {
  const TilePos at = router.places()[place].tile();
  if (std::ranges::any_of(avoids, [&](TileRect area) { return area.contains(at); })) return true;
  const auto has_become = [&](TilePos tile, level::Tile what) {
    return terrain.layout->square(tile).shifts && terrain.tile(tile) == what &&
           terrain.layout->square(tile).tile != what;
  };
  return has_become(at, level::Tile::solid) || (router.places()[place].footing == Footing::ground &&
                                                has_become(at + TilePos{0, 1}, level::Tile::air));
}

std::uint64_t Bearings::hash_of_bars() const {
  std::uint64_t hash = 0;
  for (const TileRect area : avoids) hash = hash_of(hash, area.x, area.y, area.width);
  for (const physics::Change& change : terrain.changes) {
    const level::ContraptionDesign& design =
        design_of(terrain.layout->contraptions()[change.contraption].kind);
    if (design.at_rest && design.lasts_ticks != level::kForGood)
      hash = hash_of(hash, change.contraption + 1);
  }
  return hash;
}

PlaceId Follower::last_open_toward(PlaceId spot, PlaceId here, const Bearings& bearings) {
  if (bearings.hash_of_bars() == 0 || bearings.bars(here) ||
      !bearings.router.places().floor_of(here).holds(spot))
    return spot;
  const int way = sign(spot - here);
  while (here != spot && !bearings.bars(here + way)) here += way;
  return here;
}

std::optional<Move> Follower::way_through(const Edge& leap, const physics::Body& body,
                                          const Bearings& bearings) {
  if (bearings.terrain.changes.empty() || !bearings.bars(leap.to)) return std::nullopt;
  const Stage stage = bearings.stage();
  const Floor& top = stage.places.floor_of(leap.to);
  const std::int8_t way = stage.places[leap.to].feet.x < body.feet.x ? -1 : 1;
  const Move move{
      .launch = Move::Launch::stride,
      .direction = way,
      .aim_x = stage.places[way < 0 ? top.first : top.last].feet.x + way * kUnitsPerTile};
  const Rehearsal result = rehearse(body, move, stage);
  if (result.landing == kNowhere || !can_stop_after(result, stage)) return std::nullopt;
  return move;
}

}  // namespace hollowrun::nav
