#include <algorithm>
#include <vector>

#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

constexpr int kBeachElevation = kShoreElevation + 3 * kStepsPerHeight;
constexpr int kBeachTiles = 3;
constexpr int kTaigaRows = 40;
constexpr int kTaigaDrynessPerRow = 40;

/// Turns the `count` tiles of grass that score highest into `terrain`. Shares, not fixed
/// thresholds, are what give every island every terrain.
template <typename Score>
void cover_best(Map& map, int count, Biome biome, Score score) {
  std::vector<int> scores;
  for_each_tile(kBlock, [&](TilePos at) {
    if (map.biomes[at] == Biome::grass) scores.push_back(score(at));
  });
  const auto cut = scores.end() - std::clamp(count, 1, static_cast<int>(scores.size()));
  std::nth_element(scores.begin(), cut, scores.end());
  for_each_tile(kBlock, [&](TilePos at) {
    if (map.biomes[at] == Biome::grass && score(at) >= *cut) map.biomes[at] = biome;
  });
}

}  // namespace

Map cover_land(const Character& character, const Drainage& drainage, const Grid<int>& rain) {
  const Grid<int>& elevation = drainage.elevation;
  Map map{.biomes = {kIslandTiles, kIslandTiles, Biome::water},
          .heights = {kIslandTiles, kIslandTiles},
          .roads = {kIslandTiles, kIslandTiles},
          .summits = {character.summit}};
  const auto is_sea = [&](TilePos at) { return elevation[at] < kShoreElevation; };
  int land = 0;
  for_each_tile(kBlock, [&](TilePos at) {
    map.heights[at] = static_cast<std::uint8_t>(elevation[at] / kStepsPerHeight);
    if (is_sea(at) || drainage.lakes[at] != 0) return;
    const bool beach = elevation[at] < kBeachElevation && count_around(at, kBeachTiles, is_sea) > 0;
    map.biomes[at] = beach ? Biome::sand : Biome::grass;
    ++land;
  });
  cover_best(map, land * character.mountain_percent / 100, Biome::mountain,
             [&](TilePos at) { return elevation[at]; });
  cover_best(map, land * character.swamp_percent / 100, Biome::swamp, [&](TilePos at) {
    // The wet north is for forest.
    return rain[at] - elevation[at] * 3 / 2 - kTaigaDrynessPerRow * std::max(0, kTaigaRows - at.y);
  });
  cover_best(map, land * character.forest_percent / 100 * 3 / 4, Biome::forest,
             [&](TilePos at) { return rain[at]; });
  return map;
}

void lay_snow(Map& map, int rows, Random& random) {
  for_each_tile({0, 0, map.biomes.width(), rows}, [&](TilePos at) {
    Biome& biome = map.biomes[at];
    if (!is_open(biome) || (at.y == rows - 1 && random.percent(50))) return;
    biome = biome == Biome::forest ? Biome::snow_forest : Biome::snow;
  });
}

}  // namespace hollowrun::island
