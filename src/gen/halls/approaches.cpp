#include "halls/hall_yard.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kShelfColumns = 4;
constexpr int kBowlTiles = 3;
constexpr int kChimneyDepthTiles = 6;
constexpr int kChimneyColumns = 3;

/// A shelf with a lip to stand behind. Returns the lip's first level column.
int build_shelf(HallYard& yard) {
  yard.raise(0, kShelfColumns, kBowlTiles);
  return yard.slope(kShelfColumns, kBowlTiles, kBowlTiles + 1);
}

void build_mound(HallYard& yard) {
  const int top = yard.slope(kShelfColumns, 0, 2);
  yard.raise(top, top + 1, 2);
  yard.slope(top + 1, 2, 0);
}

void build_slope(HallYard& yard) {
  const int top = build_shelf(yard);
  yard.raise(top, top + 1, kBowlTiles + 1);
  yard.slope(top + 1, kBowlTiles + 1, 0);
}

void build_crag(HallYard& yard) {
  const int top = build_shelf(yard);
  yard.raise(top, top + 2, kBowlTiles + 1);
  yard.raise(top + 2, top + 4, 2);
}

/// A curtain of rock hangs across from the cliff, to kick between. Without that move, a vine does.
void build_chimney(HallYard& yard) {
  constexpr int kCurtain = kShelfColumns + kChimneyColumns;
  yard.raise(0, kShelfColumns, kChimneyDepthTiles);
  yard.lower_roof(kCurtain, kDoorTiles);
  yard.lower_roof(kCurtain + 1, kDoorTiles);
  yard.lower_roof(kCurtain + 2, kDoorTiles + 2);
  yard.lower_roof(kCurtain + 3, kDoorTiles + 4);
  if (yard.order.moves.kick) return;
  for (int height = 0; height < kChimneyDepthTiles + 2; ++height)
    yard.put(kShelfColumns, height, level::Tile::vine);
}

}  // namespace

const Approach kOverMound{.foot = 9, .summit = 6, .highest = 10, .build = build_mound};
const Approach kDownSlope{
    .sink = kBowlTiles, .foot = 10, .summit = 5, .highest = 10, .build = build_slope};
const Approach kDownCrag{
    .sink = kBowlTiles, .foot = 9, .summit = 6, .highest = 10, .build = build_crag};
const Approach kDownChimney{.sink = kChimneyDepthTiles,
                            .foot = 10,
                            .summit = 10,
                            .highest = 10,
                            .build = build_chimney};

}  // namespace hollowrun::gen
