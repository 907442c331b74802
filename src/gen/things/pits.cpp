#include <algorithm>

#include "cells/ledges.hpp"
#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kNarrowestPitTiles = 2;
constexpr int kWidestJumpedPitTiles = 3;
constexpr int kLakeGapTiles = 2;
constexpr int kRunOutTiles = 4;
constexpr int kStoneTiles = 2;
constexpr int kLakeHeadroomTiles = 5;
constexpr int kPitHeadroomTiles = 4;
constexpr int kMostCrowdingWithLakes = 30;

constexpr bool is_lake(int width) { return width > kWidestJumpedPitTiles + 1; }

/// Lays stepping stones over a pit too wide to jump, with a gap at each end.
void bridge_lake(Land& land, TileRect pit) {
  const int end = pit.right() - kLakeGapTiles;
  for (int left = pit.x + kLakeGapTiles; left < end;) {
    const int width = end - left < 2 * kStoneTiles + kLakeGapTiles ? end - left : kStoneTiles;
    land.level.tiles.fill({left, pit.y - 1, width, 1}, Tile::platform);
    left += width + kLakeGapTiles;
  }
}

/// Whether the area is free air, once any low ceiling in it is dug away without breaking through.
bool can_clear(const Land& land, TileRect area) {
  const int row = land.mark({area.x, area.bottom() - 1}).cell_y;
  const auto is_same_stratum = [&](TilePos at) {
    return is_solid(land.tile(at)) || land.mark(at).cell_y == row;
  };
  return land.all(area, [&](TilePos at) {
    if (land.tile(at) != Tile::solid) return land.is_unclaimed({at.x, at.y, 1, 1});
    return at.y < area.bottom() - kDoorTiles &&
           land.is_rock({at.x, at.y - kSlabTiles, 1, kSlabTiles}) &&
           land.all(TileRect{at.x, at.y}.grown(kSlabTiles), is_same_stratum);
  });
}

/// Whether a slide down the nearest hill would end in it.
bool lies_under_slope(const Land& land, TilePos lip, int width) {
  return !land.all({lip.x - kRunOutTiles, lip.y, width + 2 + 2 * kRunOutTiles, 1},
                   [&](TilePos at) { return !is_slope(land.tile(at)); });
}

}  // namespace

std::optional<TileRect> dig_pit(Land& land, TilePos lip, int width, Tile filling) {
  const TileRect lips{lip.x, lip.y, width + 2, 1};
  const int room = is_lake(width) ? kLakeHeadroomTiles : std::max(width + 2, kPitHeadroomTiles);
  const TileRect above{lip.x, lip.y + 1 - room, width + 2, room};
  const TileRect pit{lip.x + 1, lip.y + 1, width, 1};
  const auto is_plain = [&](TilePos at) {
    return !land.mark(at).under_drop && land.tile(at + kDown) == Tile::solid;
  };
  if (!land.is_free_floor(lips) || !land.all(lips, is_plain) || !can_clear(land, above) ||
      !land.is_rock({lip.x, pit.y, width + 2, 2}) || !may_endanger(land, pit) ||
      !next_on_floor(land, lip, -1) || !next_on_floor(land, {pit.right(), lip.y}, 1)) {
    return std::nullopt;
  }
  land.level.tiles.fill(above, Tile::air);
  record_hazard(land, {pit.x, above.y, width, room + 1}, lip, {pit.right(), lip.y});
  land.level.tiles.fill(pit, filling);
  if (is_lake(width)) bridge_lake(land, pit);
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
    if (!order.pits.exact && lies_under_slope(land, lip, width)) return 0;
    const std::optional<TileRect> pit = dig_pit(land, lip, width, order.zone->pit_tile);
    if (!pit) return 0;
    land.level.pits.push_back(*pit);

    const int inset = is_lake(width) ? (width - 3) / 2 : 0;
    land.add_pattern(GemPattern::Rank::lead,
                     arc_between(lip + TilePos{inset, -int{is_lake(width)}},
                                 {pit->right() - inset, lip.y - int{is_lake(width)}}));
    return 1;
  };
  // The widest first, while there is still long floor for them.
  const Range widths = order.crowding() > kMostCrowdingWithLakes
                           ? Range{kNarrowestPitTiles, kWidestJumpedPitTiles}
                           : order.zone->pit_width;
  for (int width = widths.most; width >= kNarrowestPitTiles; --width) {
    const int share = width > widths.least ? missing / (width - widths.least + 1) : missing;
    missing -= share;
    missing += placer.scatter_harm(share, order.pits, [&](TilePos lip) { return dig(lip, width); });
  }
  order.pits.check(order.pits.count - missing);
}

}  // namespace hollowrun::gen
