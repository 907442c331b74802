#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kStartSafeTiles = 9;
constexpr int kFromCrumblingTiles = 3;

}  // namespace

bool may_endanger(const Land& land, TileRect area) {
  const auto is_firm = [&](TilePos at) { return land.tile(at) != level::Tile::crumbling; };
  return !area.grown(kStartSafeTiles).contains(land.level.start) &&
         land.all(area.grown(kFromCrumblingTiles), is_firm);
}

void record_hazard(Land& land, TileRect area, TilePos one_side, TilePos other_side) {
  Hazard hazard{area, {one_side, other_side}};
  for_each_tile(area, [&](TilePos at) { hazard.tiles_before.push_back(land.tile(at)); });
  land.hazards.push_back(std::move(hazard));
}

}  // namespace hollowrun::gen
