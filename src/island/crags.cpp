#include <algorithm>
#include <array>
#include <vector>

#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

constexpr int kLookAroundSteps = 4;
constexpr int kClearingSteps = 4;
constexpr int kMostStrangerTiles = 2;  // Of another setting, in a clearing.
constexpr int kCragsPerSetting = 5;
constexpr int kCragsApartTiles = 12;
constexpr int kCragsFromSummitTiles = 36;
constexpr int kCragHeight = 14;
constexpr int kShoreSteps = 6;
constexpr int kLeastSeaTiles = 4;
constexpr int kLeastRidgeTiles = 17;  // More than any crag has.
constexpr int kFootingSteps = 3;

std::optional<Setting> setting_of(Biome biome) {
  switch (biome) {
    case Biome::grass: return Setting::grass;
    case Biome::forest: return Setting::forest;
    case Biome::swamp: return Setting::swamp;
    case Biome::snow:
    case Biome::snow_forest: return Setting::snow;
    default: return std::nullopt;
  }
}

bool is_by_the_sea(const Map& map, TilePos at) {
  return count_around(at, kShoreSteps, [&](TilePos near) {
           return map.heights[near] <= kSeaLevel;
         }) >= kLeastSeaTiles;
}

bool is_clearing(const Map& map, TilePos at, Setting setting) {
  if (setting == Setting::shore) {
    const auto is_unfit = [&](TilePos near) { return !is_open(map.biomes[near]); };
    return count_around(at, kFootingSteps, is_unfit) == 0 && is_by_the_sea(map, at + TilePos{0, 1});
  }
  const auto is_stranger = [&](TilePos near) { return setting_of(map.biomes[near]) != setting; };
  return count_around(at, kClearingSteps, is_stranger) <= kMostStrangerTiles;
}

}  // namespace

void raise_crag(Map& map, TilePos centre, Random& random) {
  for (const int side : {-1, 0, 1}) {
    const TilePos knoll{centre.x + side, centre.y - random.below(2)};
    for_each_tile(TileRect{knoll.x, knoll.y}.grown(1), [&](TilePos at) {
      if (steps_between(at, knoll) > 1 || !is_open(map.biomes[at])) return;
      map.biomes[at] = Biome::mountain;
      map.heights[at] = static_cast<std::uint8_t>(std::min(255, map.heights[at] + kCragHeight));
    });
  }
}

std::optional<Setting> setting_around(const Map& map, TilePos at) {
  if (count_around(at, kLookAroundSteps, [&](TilePos near) {
        return map.biomes[near] == Biome::mountain;
      }) >= kLeastRidgeTiles)
    return Setting::mountain;
  std::array<int, kSettingNames.size()> votes{};
  const int open = count_around(at, kLookAroundSteps, [&](TilePos near) {
    if (const auto setting = setting_of(map.biomes[near])) ++votes[static_cast<int>(*setting)];
    return is_open(map.biomes[near]);
  });
  const auto* const most = std::max_element(votes.begin(), votes.end());
  const auto setting = static_cast<Setting>(most - votes.begin());
  // The snows are narrow, and all near the sea.
  if (setting != Setting::snow && is_by_the_sea(map, at)) return Setting::shore;
  if (*most * 4 <= open * 3) return std::nullopt;
  return setting;
}

void raise_crags(Map& map, Random& random) {
  std::array<std::vector<TilePos>, kSettingNames.size()> sites;
  for_each_tile(kBlock.grown(-kFootingSteps), [&](TilePos at) {
    const auto setting = setting_of(map.biomes[at]);
    if (!setting || at.x % 3 != 0 || !clear_of(map.summits, at, kCragsFromSummitTiles)) return;
    const bool is_behind_beach =
        setting != Setting::snow && std::ranges::any_of(kFourWays, [&](TilePos way) {
          return map.biomes[at + way + way] == Biome::sand;
        });
    sites[static_cast<int>(is_behind_beach ? Setting::shore : *setting)].push_back(at);
  });
  std::vector<TilePos> crags;
  for (std::size_t setting = 0; setting < sites.size(); ++setting) {
    random.shuffle(sites[setting]);
    const std::size_t wanted = crags.size() + kCragsPerSetting;
    for (const TilePos at : sites[setting]) {
      if (crags.size() == wanted) break;
      if (!clear_of(crags, at, kCragsApartTiles) ||
          !is_clearing(map, at, static_cast<Setting>(setting)))
        continue;
      raise_crag(map, at, random);
      crags.push_back(at);
    }
  }
}

}  // namespace hollowrun::island
