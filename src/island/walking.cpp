#include "hollowrun/island/walking.hpp"

#include <algorithm>

namespace hollowrun::island {

bool can_walk(const Map& map, TilePos at) {
  return map.biomes.contains(at) && (is_open(map.biomes[at]) || map.roads[at] != Road::none);
}

Grid<int> steps_from(const Map& map, TilePos start) {
  return steps_within(map.biomes.bounds(), start,
                      [&](TilePos from, TilePos way) { return can_walk(map, from + way); });
}

bool all_within_reach(const Map& island) {
  const Grid<int> steps = steps_from(island, island.cities.front().at);
  return std::all_of(island.cities.begin(), island.cities.end(),
                     [&](const City& city) { return steps[city.at] != kUnreached; }) &&
         std::all_of(island.caves.begin(), island.caves.end(),
                     [&](const Cave& cave) { return steps[doorstep_of(cave.at)] != kUnreached; });
}

}  // namespace hollowrun::island
