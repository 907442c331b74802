#include <algorithm>
#include <climits>
#include <vector>

#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

constexpr int kFewestCities = 4;
constexpr int kMostCities = 6;
constexpr int kCitiesApartTiles = 42;
constexpr int kWatersideSteps = 2;
constexpr int kOutskirtsSteps = 3;
constexpr int kMostUnfitTiles = 6;

bool is_sea(const Map& map, TilePos at) { return map.heights[at] <= kSeaLevel; }

/// Dry all round, with room for its houses, and two steps from the sea or a river.
bool could_be_city(const Map& map, TilePos at) {
  bool roomy = true;
  for_each_tile(TileRect{at.x, at.y}.grown(1),
                [&](TilePos near) { roomy = roomy && is_open(map.biomes[near]); });
  const auto is_waterway = [&](TilePos near) {
    return is_sea(map, near) || map.biomes[near] == Biome::river;
  };
  const auto is_unfit = [&](TilePos near) { return !is_open(map.biomes[near]); };
  // Houses rise to the north of their tile, so the water must not be there.
  return roomy && !is_unfit({at.x, at.y - 2}) &&
         count_around(at, kWatersideSteps, is_waterway) > 0 &&
         count_around(at, kOutskirtsSteps, is_unfit) <= kMostUnfitTiles &&
         std::none_of(map.caves.begin(), map.caves.end(), [&](const Cave& cave) {
           return closer_than(cave.at, at, kCityFromCavesTiles);
         });
}

/// The site by the sea that is nearest to a cave in the grass, where a campaign begins.
std::optional<TilePos> choose_port(const Map& map, const std::vector<TilePos>& sites) {
  std::optional<TilePos> port;
  int best = INT_MAX;
  for (const TilePos at : sites) {
    if (count_around(at, kWatersideSteps, [&](TilePos near) { return is_sea(map, near); }) == 0) {
      continue;
    }
    for (const Cave& cave : map.caves) {
      if (cave.setting != Setting::grass || squared_gap(cave.at, at) >= best) continue;
      best = squared_gap(cave.at, at);
      port = at;
    }
  }
  return port;
}

}  // namespace

bool place_cities(Map& map, const Grid<std::uint8_t>& mainland, Random& random) {
  std::vector<TilePos> sites;
  for_each_tile(kBlock.grown(-kOutskirtsSteps), [&](TilePos at) {
    const bool waterside = std::any_of(kFourWays.begin(), kFourWays.end(), [&](TilePos way) {
      return is_wet(map.biomes[at + way + way]);
    });
    if (mainland[at] != 0 && waterside && could_be_city(map, at)) sites.push_back(at);
  });
  const std::optional<TilePos> port = choose_port(map, sites);
  if (!port) return false;

  std::vector<TilePos> chosen{*port};
  const auto wanted = static_cast<std::size_t>(random.between(kFewestCities, kMostCities));
  random.shuffle(sites);
  for (const TilePos at : sites) {
    if (chosen.size() < wanted && clear_of(chosen, at, kCitiesApartTiles)) chosen.push_back(at);
  }
  for (const TilePos at : chosen) map.cities.push_back({.at = at});
  return chosen.size() >= kFewestCities;
}

}  // namespace hollowrun::island
