#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "hollowrun/island/stages.hpp"
#include "hollowrun/island/walking.hpp"
#include "hollowrun/island/world.hpp"

// The rules of an island, read off the finished map alone, for the tests and the soak.
namespace hollowrun::island::rules {

using Broken = std::set<std::string>;

template <typename Test>
int count_within(const Map& map, TilePos centre, int steps, Test test) {
  int count = 0;
  for_each_tile(TileRect{centre.x, centre.y}.grown(steps), [&](TilePos at) {
    const int away = magnitude(at.x - centre.x) + magnitude(at.y - centre.y);
    if (away > 0 && away <= steps && map.biomes.contains(at) && test(at)) ++count;
  });
  return count;
}

/// 1 wherever steps that `allowed(from, to)` accepts lead from any of `starts`.
template <typename Allowed>
Grid<std::uint8_t> spread(const Map& map, std::vector<TilePos> starts, Allowed allowed) {
  Grid<std::uint8_t> reached(map.biomes.width(), map.biomes.height());
  for (const TilePos start : starts) reached[start] = 1;
  while (!starts.empty()) {
    const TilePos from = starts.back();
    starts.pop_back();
    for (const TilePos way : kFourWays) {
      if (reached.value_or(from + way, 1) != 0 || !allowed(from, from + way)) continue;
      reached[from + way] = 1;
      starts.push_back(from + way);
    }
  }
  return reached;
}

inline void check_land(const Map& map, Broken& broken) {
  const std::set<Biome> kinds(map.biomes.values().begin(), map.biomes.values().end());
  if (kinds.size() != kBiomeNames.size()) broken.insert("every terrain");
  int last_snowy_row = 0;
  int first_mild_row = kIslandTiles;
  std::vector<TilePos> waters;
  for_each_tile(map.biomes.bounds(), [&](TilePos at) {
    const Biome here = map.biomes[at];
    if (here == Biome::water) waters.push_back(at);
    if (here != Biome::water && !map.biomes.bounds().grown(-1).contains(at)) {
      broken.insert("sea all round");
    }
    if (here == Biome::snow || here == Biome::snow_forest) {
      last_snowy_row = at.y;
    } else if (is_open(here)) {
      first_mild_row = std::min(first_mild_row, at.y);
    }
  });
  if (last_snowy_row < 13 || last_snowy_row > 15 || first_mild_row != last_snowy_row) {
    broken.insert("snow line");
  }
  const auto upstream = spread(map, waters, [&](TilePos from, TilePos to) {
    return map.biomes[to] == Biome::river && map.heights[to] >= map.heights[from];
  });
  for_each_tile(map.biomes.bounds(), [&](TilePos at) {
    if (map.biomes[at] == Biome::river && upstream[at] == 0) broken.insert("rivers run downhill");
  });
}

inline void check_caves(const Map& map, Broken& broken) {
  const auto rock = [&](TilePos at) { return map.biomes[at] == Biome::mountain; };
  const auto open = [&](TilePos at) { return is_open(map.biomes[at]); };
  const auto from_summit = [&](const Cave& cave) {
    return distance(centre_of(cave.at), centre_of(map.summits.front()));
  };
  std::array<int, kSettingNames.size()> in_setting{};
  for (const Cave& cave : map.caves) {
    ++in_setting[static_cast<int>(cave.setting)];
    if (!rock(cave.at) || count_within(map, cave.at, 1, open) == 0 ||
        count_within(map, cave.at, 2, rock) < 2 || count_within(map, cave.at, 2, open) < 2) {
      broken.insert("cave site");
    }
    for (const Cave& other : map.caves) {
      if (&other != &cave && TileRect{cave.at.x, cave.at.y}.grown(1).contains(other.at)) {
        broken.insert("caves apart");
      }
      if (cave.setting == Setting::summit && other.setting != Setting::summit &&
          from_summit(other) <= from_summit(cave)) {
        broken.insert("summit caves are the nearest");
      }
    }
    if (from_summit(cave) < from_summit(map.caves.front())) broken.insert("first cave is nearest");
  }
  if (map.caves.size() < 11 || *std::min_element(in_setting.begin(), in_setting.end()) < 2) {
    broken.insert("enough caves");
  }
}

inline void check_cities(const Map& map, Broken& broken) {
  const auto sea =
      spread(map, {{0, 0}}, [&](TilePos, TilePos to) { return map.biomes[to] == Biome::water; });
  const auto waterway = [&](TilePos at) { return sea[at] != 0 || map.biomes[at] == Biome::river; };
  if (map.cities.size() < 3) broken.insert("enough cities");
  for (const City& city : map.cities) {
    if (!is_open(map.biomes[city.at]) || count_within(map, city.at, 2, waterway) == 0) {
      broken.insert("city site");
    }
    for (const City& other : map.cities) {
      if (&other != &city && within(centre_of(city.at), centre_of(other.at), tiles(20))) {
        broken.insert("cities apart");
      }
    }
  }
}

inline void check_roads(const Map& map, Broken& broken) {
  const auto joined = spread(map, {map.cities.front().at},
                             [&](TilePos, TilePos to) { return map.roads[to] != Road::none; });
  for (const City& city : map.cities) {
    if (joined[city.at] == 0) broken.insert("roads join the cities");
  }
  for (const Cave& cave : map.caves) {
    if (joined[doorstep_of(cave.at)] == 0) broken.insert("roads reach the caves");
  }
  for_each_tile(map.biomes.bounds(), [&](TilePos at) {
    const bool impassable = map.biomes[at] == Biome::water || map.biomes[at] == Biome::mountain;
    if (map.roads[at] != Road::none && impassable) broken.insert("roads keep to land and bridges");
  });
}

inline void check_names(const Map& map, Broken& broken) {
  std::set<std::string> names{map.name};
  for (const City& city : map.cities) names.insert(city.name);
  for (const Cave& cave : map.caves) names.insert(cave.name);
  if (names.size() != 1 + map.cities.size() + map.caves.size() || names.contains("") ||
      !std::all_of(names.begin(), names.end(), is_polite)) {
    broken.insert("names");
  }
}

inline Broken broken_by(const Map& island) {
  Broken broken;
  for (const auto check : {check_land, check_caves, check_cities, check_roads, check_names}) {
    check(island, broken);
  }
  return broken;
}

}  // namespace hollowrun::island::rules
