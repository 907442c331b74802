#include <algorithm>
#include <numeric>
#include <vector>

#include "cells/strata.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kCaveWidthTiles = 72;
constexpr int kLeastCaves = 2;
constexpr int kBorderWanderPercent = 12;  // Of a cave's width.

/// Of a zone that names no kinds.
const CaveShape& plain_cave() {
  static const CaveShape plain;
  return plain;
}

}  // namespace

void deal_caves(Strata& strata, const Order& order) {
  const std::vector<CaveShape>& kinds = order.zone->caves;
  strata.caves.assign(strata.width(), &plain_cave());
  if (kinds.empty()) return;
  Random random = order.stream("caves");
  std::vector<int> turns(kinds.size());
  std::iota(turns.begin(), turns.end(), 0);
  random.shuffle(turns);
  const int count = std::max(kLeastCaves, (strata.width() + kCaveWidthTiles / 2) / kCaveWidthTiles);
  const int wander = strata.width() / count * kBorderWanderPercent / 100;
  for (int index = 0, left = 0; index < count; ++index) {
    int right = strata.width() * (index + 1) / count;
    if (index + 1 < count) right += random.between(-wander, wander);
    for (; left < right; ++left) strata.caves[left] = &kinds[turns[index % turns.size()]];
  }
}

std::vector<level::CaveArea> cave_areas(const Strata& strata, int height) {
  std::vector<level::CaveArea> areas;
  for (int x = 0; x < strata.width(); ++x) {
    if (strata.caves[x] == &plain_cave()) continue;
    if (x == 0 || strata.caves[x] != strata.caves[x - 1])
      areas.push_back({strata.caves[x]->name, {x, 0, 0, height}});
    ++areas.back().area.width;
  }
  return areas;
}

}  // namespace hollowrun::gen
