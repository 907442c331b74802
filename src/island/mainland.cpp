#include <algorithm>

#include "hollowrun/core/flood.hpp"
#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

constexpr int kBetweenTriesTiles = 8;

bool can_build(Biome biome) { return is_open(biome) || biome == Biome::river; }

}  // namespace

Grid<std::uint8_t> find_mainland(const Map& map) {
  const auto passable = [&](TilePos at) { return can_build(map.biomes[at]); };
  const auto land =
      std::count_if(map.biomes.values().begin(), map.biomes.values().end(), can_build);
  Grid<std::uint8_t> mainland(kIslandTiles, kIslandTiles);
  // Whatever holds most of the land crosses the summit's row, on one side or the other.
  for (TilePos start{0, map.summits.front().y}; start.x < kIslandTiles;
       start.x += kBetweenTriesTiles) {
    if (!passable(start)) continue;
    const Grid<int> steps = steps_within(
        kBlock, start, [&](TilePos from, TilePos way) { return passable(from + way); });
    const auto cut_off = std::count(steps.values().begin(), steps.values().end(), kUnreached);
    if ((kIslandTiles * kIslandTiles - cut_off) * 2 < land) continue;
    for_each_tile(kBlock, [&](TilePos at) {
      mainland[at] = static_cast<std::uint8_t>(steps[at] != kUnreached);
    });
    break;
  }
  return mainland;
}

}  // namespace hollowrun::island
