#pragma once

#include <algorithm>
#include <vector>

#include "hollowrun/island/world.hpp"

namespace hollowrun::island {

inline constexpr TileRect kBlock = kFirstIsland;
inline constexpr int kCityFromCavesTiles = 9;

constexpr int squared_gap(TilePos a, TilePos b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}
constexpr bool closer_than(TilePos a, TilePos b, int tiles) {
  return squared_gap(a, b) < tiles * tiles;
}
constexpr int steps_between(TilePos a, TilePos b) {
  return magnitude(a.x - b.x) + magnitude(a.y - b.y);
}

inline bool clear_of(const std::vector<TilePos>& others, TilePos at, int tiles) {
  return std::none_of(others.begin(), others.end(),
                      [&](TilePos other) { return closer_than(at, other, tiles); });
}

/// Counts the block's tiles within `steps` of `centre`, itself left out, that pass the test.
template <typename Test>
int count_around(TilePos centre, int steps, Test test) {
  int count = 0;
  for_each_tile(TileRect{centre.x, centre.y}.grown(steps), [&](TilePos at) {
    if (at != centre && steps_between(at, centre) <= steps && kBlock.contains(at) && test(at)) {
      ++count;
    }
  });
  return count;
}

}  // namespace hollowrun::island
