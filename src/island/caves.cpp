#include <algorithm>
#include <array>
#include <vector>

#include "hollowrun/island/stages.hpp"
#include "hollowrun/island/walking.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

constexpr int kCavesApartTiles = 10;
/// Every other cave lies this much further from the summit than the summit's own.
constexpr int kBeyondSummitTiles = 6;
constexpr int kSummitCaves = 4;
// Within so many steps of its mouth, a cave has so much rock and so much open land.
constexpr int kMouthSteps = 2;
constexpr int kLeastOfEachTiles = 4;

struct Quota {
  Setting setting;
  int fewest;
  int most;
};
constexpr std::array<Quota, 6> kQuotas{{{Setting::snow, 2, 2},
                                        {Setting::mountain, 2, 2},
                                        {Setting::shore, 2, 2},
                                        {Setting::swamp, 3, 3},
                                        {Setting::forest, 3, 3},
                                        {Setting::grass, 2, 3}}};
constexpr int kCrypts = 2;
constexpr int kCryptFootingSteps = 3;

/// At the edge of the rock, with the mainland at its door.
bool could_be_cave(const Map& map, const Grid<std::uint8_t>& mainland, TilePos at) {
  const auto is_rock = [&](TilePos near) { return map.biomes[near] == Biome::mountain; };
  const auto is_land = [&](TilePos near) { return is_open(map.biomes[near]); };
  const TilePos doorstep = doorstep_of(at);
  return is_rock(at) && mainland[doorstep] != 0 && is_land(doorstep) &&
         count_around(at, kMouthSteps, is_rock) >= kLeastOfEachTiles &&
         count_around(at, kMouthSteps, is_land) >= kLeastOfEachTiles;
}

/// Takes the first `count` sites that suit and are clear of other caves.
template <typename Suits>
bool dig(Map& map, const std::vector<TilePos>& sites, Setting setting, int count, Suits suits) {
  for (const TilePos at : sites) {
    const bool crowded = std::any_of(map.caves.begin(), map.caves.end(), [&](const Cave& cave) {
      return closer_than(cave.at, at, kCavesApartTiles);
    });
    if (crowded || !suits(at)) continue;
    map.caves.push_back({.at = at, .setting = setting});
    if (--count == 0) return true;
  }
  return false;
}

int tiles_beyond_summit(const Map& map) {
  return square_root(squared_gap(map.caves[kSummitCaves - 1].at, map.summits.front())) +
         kBeyondSummitTiles;
}

bool suits_crypt(const Map& map, const Grid<std::uint8_t>& mainland, TilePos at, TilePos city) {
  const auto is_unfit = [&](TilePos near) {
    return !is_open(map.biomes[near]) || mainland[near] == 0;
  };
  const auto crowds = [&](int tiles) {
    return [=](const auto& place) { return closer_than(place.at, at, tiles); };
  };
  return kBlock.grown(-2 * kCryptFootingSteps).contains(at) &&
         closer_than(at, city, kUnderCityTiles) &&
         std::ranges::none_of(map.cities, crowds(kCityFromCavesTiles)) &&
         std::ranges::none_of(map.caves, crowds(kCavesApartTiles)) &&
         !closer_than(at, map.summits.front(), tiles_beyond_summit(map)) && !is_unfit(at) &&
         count_around(at - TilePos{0, 1}, kCryptFootingSteps, is_unfit) == 0;
}

}  // namespace

bool place_crypts(Map& map, const Grid<std::uint8_t>& mainland, Random& random) {
  int missing = kCrypts;
  for (auto city = map.cities.begin() + 1; city != map.cities.end() && missing > 0; ++city) {
    std::vector<TilePos> sites;
    for_each_tile(TileRect{city->at.x, city->at.y}.grown(kUnderCityTiles), [&](TilePos at) {
      if (suits_crypt(map, mainland, at, city->at)) sites.push_back(at);
    });
    if (sites.empty()) continue;
    const TilePos at = *std::ranges::min_element(
        sites, {}, [&](TilePos site) { return squared_gap(site, city->at); });
    raise_crag(map, at - TilePos{0, 1}, random);
    map.biomes[at] = Biome::mountain;
    map.caves.push_back({.at = at, .setting = Setting::city});
    --missing;
  }
  return missing == 0;
}

bool place_caves(Map& map, const Grid<std::uint8_t>& mainland, Random& random) {
  std::vector<TilePos> sites;
  for_each_tile(kBlock.grown(-1), [&](TilePos at) {
    if (could_be_cave(map, mainland, at)) sites.push_back(at);
  });
  const TilePos summit = map.summits.front();
  std::stable_sort(sites.begin(), sites.end(), [&](TilePos a, TilePos b) {
    return squared_gap(a, summit) < squared_gap(b, summit);
  });
  if (!dig(map, sites, Setting::summit, kSummitCaves, [](TilePos) { return true; })) return false;

  const int beyond = tiles_beyond_summit(map);
  std::erase_if(sites, [&](TilePos at) { return closer_than(at, summit, beyond); });
  random.shuffle(sites);
  for (const Quota& quota : kQuotas) {
    const std::size_t enough = map.caves.size() + quota.fewest;
    dig(map, sites, quota.setting, random.between(quota.fewest, quota.most),
        [&](TilePos at) { return setting_around(map, at) == quota.setting; });
    if (map.caves.size() < enough) return false;
  }
  return true;
}

}  // namespace hollowrun::island
