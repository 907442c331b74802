#include "halls/hall_yard.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kShelfColumns = 4;
constexpr int kStepTiles = 2;  // Each way.
constexpr int kChimneyColumns = 3;

/// A shelf, and a slope up from it to a crest to stand behind. Returns the column after that.
int build_crest(HallYard& yard) {
  const Approach& approach = yard.approach;
  yard.raise(0, kShelfColumns, approach.sink);
  yard.raise(yard.slope(kShelfColumns, approach.sink, approach.crest), approach.summit + 1,
             approach.crest);
  return approach.summit + 1;
}

}  // namespace

void end_in_slope(HallYard& yard) { yard.slope(build_crest(yard), yard.approach.crest, 0); }

void end_in_step(HallYard& yard) {
  const int step = build_crest(yard);
  yard.raise(step, step + kStepTiles, kStepTiles);
}

void end_in_cliff(HallYard& yard) { build_crest(yard); }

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

}  // namespace hollowrun::gen
