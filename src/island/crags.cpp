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
constexpr std::size_t kLowlandSettings = 4;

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

}  // namespace

std::optional<Setting> setting_around(const Map& map, TilePos at) {
  std::array<int, kLowlandSettings> votes{};
  const int open = count_around(at, kLookAroundSteps, [&](TilePos near) {
    if (const auto setting = setting_of(map.biomes[near])) ++votes[static_cast<int>(*setting)];
    return is_open(map.biomes[near]);
  });
  const auto* const most = std::max_element(votes.begin(), votes.end());
  if (*most * 4 <= open * 3) return std::nullopt;
  return static_cast<Setting>(most - votes.begin());
}

void raise_crags(Map& map, Random& random) {
  std::array<std::vector<TilePos>, kLowlandSettings> sites;
  for_each_tile(kBlock, [&](TilePos at) {
    const auto setting = setting_of(map.biomes[at]);
    if (setting && at.x % 3 == 0 && clear_of(map.summits, at, kCragsFromSummitTiles)) {
      sites[static_cast<int>(*setting)].push_back(at);
    }
  });
  std::vector<TilePos> crags;
  for (std::vector<TilePos>& candidates : sites) {
    random.shuffle(candidates);
    const std::size_t wanted = crags.size() + kCragsPerSetting;
    for (const TilePos at : candidates) {
      if (crags.size() == wanted) break;
      if (!clear_of(crags, at, kCragsApartTiles)) continue;
      const auto setting = setting_of(map.biomes[at]);
      const int strangers = count_around(at, kClearingSteps, [&](TilePos near) {
        return setting_of(map.biomes[near]) != setting;
      });
      if (strangers > kMostStrangerTiles) continue;
      raise_crag(map, at, random);
      crags.push_back(at);
    }
  }
}

}  // namespace hollowrun::island
