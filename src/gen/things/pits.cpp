#include <algorithm>

#include "cells/ledges.hpp"
#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kNarrowestPitTiles = 2;
constexpr int kWidestJumpedPitTiles = 3;
constexpr int kLakeGapTiles = 2;
constexpr int kJumpRoomTiles = 4;
constexpr int kStartSafeTiles = 9;

/// Lays a walkway over a pit too wide to jump, with a gap at each end.
void bridge_lake(Land& land, TileRect pit) {
  const Ledge walkway{pit.x + kLakeGapTiles, pit.right() - kLakeGapTiles, pit.y - 2};
  land.level.tiles.fill(walkway.deck(), Tile::platform);
}

}  // namespace

bool may_endanger(const Land& land, TileRect area) {
  const auto is_firm = [&](TilePos at) { return land.tile(at) != Tile::crumbling; };
  return !area.grown(kStartSafeTiles).contains(land.level.start) &&
         land.all(area.grown(3), is_firm);
}

void record_hazard(Land& land, TileRect area, TilePos one_side, TilePos other_side) {
  Hazard hazard{area, {one_side, other_side}};
  for_each_tile(area, [&](TilePos at) { hazard.tiles_before.push_back(land.tile(at)); });
  land.hazards.push_back(std::move(hazard));
}

std::optional<TileRect> dig_pit(Land& land, TilePos lip, int width, Tile filling) {
  const TileRect lips{lip.x, lip.y, width + 2, 1};
  const bool is_lake = width > kWidestJumpedPitTiles + 1;
  const int room = kJumpRoomTiles + int{width > kWidestJumpedPitTiles};
  const TileRect above{lip.x, lip.y + 1 - room, width + 2, room};
  const TileRect pit{lip.x + 1, lip.y + 1, width, 1};
  const auto is_plain = [&](TilePos at) {
    return !land.mark(at).under_drop && land.tile(at + kDown) == Tile::solid;
  };
  if (!land.is_free_floor(lips) || !land.all(lips, is_plain) || !land.is_unclaimed(above) ||
      !land.is_rock({lip.x, pit.y, width + 2, 2}) || !may_endanger(land, pit) ||
      !next_on_floor(land, lip, -1) || !next_on_floor(land, {pit.right(), lip.y}, 1)) {
    return std::nullopt;
  }
  record_hazard(land, {pit.x, above.y, width, room + 1}, lip, {pit.right(), lip.y});
  land.level.tiles.fill(pit, filling);
  if (is_lake) bridge_lake(land, pit);
  land.remove_footing({pit.x, lip.y, width, 1});
  land.take(above);
  land.fill({pit.x, lip.y, width, 1});
  return pit;
}

void top_up_pits(Placer& placer) {
  Land& land = placer.land;
  const Order& order = placer.order;
  int missing = order.pits.count + (order.boss != nullptr ? kArenaPits : 0) -
                static_cast<int>(land.level.pits.size());
  const auto dig = [&](TilePos lip, int width) {
    const std::optional<TileRect> pit = dig_pit(land, lip, width, order.zone->pit_tile);
    if (!pit) return 0;
    land.level.pits.push_back(*pit);
    land.add_figure(Figure::Rank::lead, arc_between(lip, {pit->right(), lip.y}));
    return 1;
  };
  // The widest first, while there is still long floor for them.
  const Range widths = order.crowding() > 30 ? Range{kNarrowestPitTiles, kWidestJumpedPitTiles}
                                             : order.zone->pit_width;
  for (int width = widths.most; width >= kNarrowestPitTiles; --width) {
    const int share = width > widths.least ? missing / (width - widths.least + 1) : missing;
    missing -= share;
    missing +=
        placer.scatter(share, order.pits.habitat, [&](TilePos lip) { return dig(lip, width); });
  }
  order.pits.check(order.pits.count - missing);
}

}  // namespace hollowrun::gen
