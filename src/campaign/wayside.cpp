#include "hollowrun/campaign/wayside.hpp"

#include <algorithm>
#include <array>

#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/island/walking.hpp"

namespace hollowrun::campaign {
namespace {

using island::Biome;

constexpr int kCurioReach = tiles(2);
constexpr int kCurioClearance = tiles(9);  // From any place, and from one another.
constexpr int kOffRoadTiles = 4;
constexpr int kInSightOfRoadTiles = 10;

/// In the order of Curio::Kind.
constexpr std::array kCurioLands{Biome::sand, Biome::forest, Biome::grass, Biome::swamp};

bool has_road_within(const island::Map& map, TilePos at, int reach) {
  bool found = false;
  for_each_tile(TileRect{at.x, at.y}.grown(reach), [&](TilePos near) {
    found = found || map.roads.value_or(near, {}) != island::Road::none;
  });
  return found;
}

bool suits_curio(const Campaign& campaign, TilePos at) {
  const island::Map& map = *campaign.island;
  const auto crowds = [&](const auto& other) {
    return within(centre_of(other.at), centre_of(at), kCurioClearance);
  };
  bool has_room = true;
  for_each_tile(TileRect{at.x, at.y}.grown(1), [&](TilePos near) {
    has_room = has_room && is_open(map.biomes.value_or(near, {}));
  });
  return has_room && std::ranges::none_of(map.caves, crowds) &&
         std::ranges::none_of(map.cities, crowds) &&
         std::ranges::none_of(campaign.curios, crowds) &&
         !has_road_within(map, at, kOffRoadTiles) && has_road_within(map, at, kInSightOfRoadTiles);
}

void take_gift(Campaign& campaign, Curio::Kind kind) {
  switch (kind) {
    case Curio::Kind::wreck: campaign.gems += kWreckGems; break;
    case Curio::Kind::nest: ++campaign.gear.feathers; break;
    case Curio::Kind::stones:
      for (int cave = 0; cave < std::ssize(campaign.caves); ++cave) mark_cave(campaign, cave);
      break;
    case Curio::Kind::camp:
      ++campaign.gear.decoys;
      heal(campaign);
      break;
  }
}

}  // namespace

void scatter_curios(Campaign& campaign) {
  const island::Map& map = *campaign.island;
  const Grid<int> steps = island::steps_from(map, map.cities.front().at);
  Random random(campaign.seed, "curios", campaign.voyage);
  campaign.curios.clear();
  for (std::size_t kind = 0; kind < kCurioLands.size(); ++kind) {
    std::vector<TilePos> sites;
    for_each_tile(map.biomes.bounds(), [&](TilePos at) {
      if (map.biomes[at] == kCurioLands.at(kind) && steps[at] != kUnreached) sites.push_back(at);
    });
    random.shuffle(sites);
    const auto site =
        std::ranges::find_if(sites, [&](TilePos at) { return suits_curio(campaign, at); });
    if (site != sites.end()) campaign.curios.push_back({static_cast<Curio::Kind>(kind), *site});
  }
}

std::optional<Curio::Kind> find_curio(Campaign& campaign) {
  for (Curio& curio : campaign.curios) {
    if (curio.is_found || !within(centre_of(curio.at), campaign.feet, kCurioReach)) continue;
    curio.is_found = true;
    take_gift(campaign, curio.kind);
    return curio.kind;
  }
  return std::nullopt;
}

}  // namespace hollowrun::campaign
