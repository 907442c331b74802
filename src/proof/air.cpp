#include "hollowrun/proof/envelope.hpp"

namespace hollowrun::proof {

AirSpaces find_air_spaces(const physics::Layout& layout) {
  AirSpaces air{Grid<int>(layout.bounds().width, layout.bounds().height, kNoAir)};
  std::vector<TilePos> pending;
  const auto enter = [&](TilePos at) {
    const physics::Layout::Square square = layout.square(at);
    if (is_solid(square.tile) || square.door != 0 || air.of_tile[at] != kNoAir) return false;
    air.of_tile[at] = air.count;
    pending.push_back(at);
    return true;
  };
  for_each_tile(layout.bounds(), [&](TilePos seed) {
    if (!enter(seed)) return;
    while (!pending.empty()) {
      const TilePos at = pending.back();
      pending.pop_back();
      for (const TilePos way : kFourWays) enter(at + way);
    }
    ++air.count;
  });
  return air;
}

bool is_airtight(const level::Door& door, const AirSpaces& air) {
  int first = kNoAir;
  bool divides = false;
  for_each_tile(door.area, [&](TilePos at) {
    for (const TilePos way : kFourWays) {
      const int space = air.of_tile.value_or(at + way, kNoAir);
      if (first == kNoAir) first = space;
      divides |= space != kNoAir && space != first;
    }
  });
  return divides;
}

}  // namespace hollowrun::proof
