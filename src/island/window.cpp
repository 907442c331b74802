#include <fmt/format.h>

#include <cstdint>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/island/world.hpp"

namespace hollowrun::island {
namespace {

void check_window(TileRect area) {
  const auto fits = [](int size) { return size >= 1 && size <= kLargestWindowTiles; };
  if (!fits(area.width) || !fits(area.height)) {
    throw InputError(fmt::format("a window of the world is from 1x1 to {0}x{0} tiles, not {1}x{2}",
                                 kLargestWindowTiles, area.width, area.height));
  }
  const auto inside = [](int start, int size) {
    return start >= -kWorldReachTiles && start <= kWorldReachTiles - size;
  };
  if (!inside(area.x, area.width) || !inside(area.y, area.height)) {
    throw InputError(fmt::format("the window at {},{} passes the world's edge, {} tiles from 0,0",
                                 area.x, area.y, kWorldReachTiles));
  }
}

TilePos block_of(TilePos at) {
  const auto floored = [](int tile) {
    return (tile < 0 ? tile - kIslandTiles + 1 : tile) / kIslandTiles;
  };
  return {floored(at.x), floored(at.y)};
}

/// Copies what the window sees of the island.
void paste(const Map& island, Map& window) {
  const TilePos shift = island.origin - window.origin;
  const auto shows = [&](TilePos at) { return window.biomes.contains(at + shift); };
  for_each_tile(island.biomes.bounds(), [&](TilePos at) {
    if (!shows(at)) return;
    window.biomes[at + shift] = island.biomes[at];
    window.heights[at + shift] = island.heights[at];
    window.roads[at + shift] = island.roads[at];
  });
  for (const Cave& cave : island.caves) {
    if (shows(cave.at)) window.caves.push_back({cave.name, cave.at + shift, cave.setting});
  }
  for (const City& city : island.cities) {
    if (shows(city.at)) window.cities.push_back({city.name, city.at + shift});
  }
  for (const TilePos summit : island.summits) {
    if (shows(summit)) window.summits.push_back(summit + shift);
  }
}

}  // namespace

Map make_window(std::string_view seed, TileRect area) {
  check_window(area);
  Map window{.origin = {area.x, area.y},
             .biomes = {area.width, area.height},
             .heights = {area.width, area.height},
             .roads = {area.width, area.height}};
  const TilePos first = block_of({area.x, area.y});
  const TilePos last = block_of({area.right() - 1, area.bottom() - 1});
  const TilePos middle = block_of({area.x + area.width / 2, area.y + area.height / 2});
  for_each_tile({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, [&](TilePos block) {
    const Map island = make_island(seed, block);
    if (block == middle) window.name = island.name;
    paste(island, window);
  });
  return window;
}

}  // namespace hollowrun::island
