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
void cover_best(Map& map, int count, Terrain terrain, Score score) {
  std::vector<int> scores;
  for_each_tile(kBlock, [&](TilePos at) {
    if (map.terrain[at] == Terrain::grass) scores.push_back(score(at));
  });
  const auto cut = scores.end() - std::clamp(count, 1, static_cast<int>(scores.size()));
  std::nth_element(scores.begin(), cut, scores.end());
  for_each_tile(kBlock, [&](TilePos at) {
    if (map.terrain[at] == Terrain::grass && score(at) >= *cut) map.terrain[at] = terrain;
  });
}

}  // namespace

Map cover_land(const Character& character, const Drainage& drainage, const Grid<int>& rain) {
  const Grid<int>& elevation = drainage.elevation;
  Map map{.terrain = {kIslandTiles, kIslandTiles, Terrain::water},
          .heights = {kIslandTiles, kIslandTiles},
          .roads = {kIslandTiles, kIslandTiles},
          .summits = {character.summit}};
  const auto is_sea = [&](TilePos at) { return elevation[at] < kShoreElevation; };
  int land = 0;
  for_each_tile(kBlock, [&](TilePos at) {
    map.heights[at] = static_cast<std::uint8_t>(elevation[at] / kStepsPerHeight);
    if (is_sea(at) || drainage.lakes[at] != 0) return;
    const bool beach = elevation[at] < kBeachElevation && count_around(at, kBeachTiles, is_sea) > 0;
    map.terrain[at] = beach ? Terrain::sand : Terrain::grass;
    ++land;
  });
  cover_best(map, land * character.mountain_percent / 100, Terrain::mountain,
             [&](TilePos at) { return elevation[at]; });
  cover_best(map, land * character.swamp_percent / 100, Terrain::swamp, [&](TilePos at) {
    // The wet north is for forest.
    return rain[at] - elevation[at] * 3 / 2 - kTaigaDrynessPerRow * std::max(0, kTaigaRows - at.y);
  });
  cover_best(map, land * character.forest_percent / 100 * 3 / 4, Terrain::forest,
             [&](TilePos at) { return rain[at]; });
  return map;
}

void lay_snow(Map& map, int rows, Random& random) {
  for_each_tile({0, 0, map.terrain.width(), rows}, [&](TilePos at) {
    Terrain& terrain = map.terrain[at];
    if (!is_open(terrain) || (at.y == rows - 1 && random.percent(50))) return;
    terrain = terrain == Terrain::forest ? Terrain::snow_forest : Terrain::snow;
  });
}

}  // namespace hollowrun::island
