#include <algorithm>
#include <vector>

#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

constexpr int kSpringsApartTiles = 15;
constexpr int kSampleTiles = 3;
constexpr int kCraterTiles = 12;
constexpr int kShortestRiverTiles = 12;
constexpr int kLowestSpring = kShoreElevation + 22 * kStepsPerHeight;

/// High ground, the highest and rainiest first.
std::vector<TilePos> likely_springs(const Map& map, const Drainage& drainage,
                                    const Grid<int>& rain) {
  std::vector<TilePos> springs;
  for_each_tile({0, 0, kIslandTiles / kSampleTiles, kIslandTiles / kSampleTiles},
                [&](TilePos sample) {
                  const TilePos at{sample.x * kSampleTiles, sample.y * kSampleTiles};
                  if (drainage.elevation[at] >= kLowestSpring && !is_wet(map.biomes[at]) &&
                      clear_of(map.summits, at, kCraterTiles)) {
                    springs.push_back(at);
                  }
                });
  const auto promise = [&](TilePos at) { return drainage.elevation[at] + rain[at]; };
  std::stable_sort(springs.begin(), springs.end(),
                   [&](TilePos a, TilePos b) { return promise(a) > promise(b); });
  return springs;
}

/// A lower neighbour: water if there is some, and otherwise the steeper, the likelier.
TilePos flow_from(TilePos from, const Map& map, const Drainage& drainage, Random& random) {
  TilePos chosen = from;
  int total_weight = 0;
  for (const TilePos way : kFourWays) {
    const TilePos to = from + way;
    if (drainage.rank[to] > drainage.rank[from]) continue;
    if (is_wet(map.biomes[to])) return to;
    const int weight = 1 + drainage.elevation[from] - drainage.elevation[to];
    total_weight += weight;
    if (random.below(total_weight) < weight) chosen = to;
  }
  return chosen;
}

/// Adds a tile, cutting off any bend that it doubles back on, so that rivers stay one tile wide.
void extend(Course& course, TilePos to) {
  const auto beside = std::find_if(course.begin(), course.end(),
                                   [&](TilePos at) { return steps_between(at, to) == 1; });
  course.erase(beside + 1, course.end());
  course.push_back(to);
}

}  // namespace

std::vector<Course> run_rivers(Map& map, const Drainage& drainage, const Grid<int>& rain, int count,
                               Random& random) {
  std::vector<Course> courses;
  std::vector<TilePos> used;
  for (const TilePos spring : likely_springs(map, drainage, rain)) {
    if (static_cast<int>(courses.size()) == count) break;
    if (!clear_of(used, spring, kSpringsApartTiles)) continue;
    Course course{spring};
    while (!is_wet(map.biomes[course.back()])) {
      extend(course, flow_from(course.back(), map, drainage, random));
    }
    if (course.size() < kShortestRiverTiles) continue;
    std::for_each(course.begin(), course.end() - 1,
                  [&](TilePos at) { map.biomes[at] = Biome::river; });
    used.push_back(spring);
    courses.push_back(std::move(course));
  }
  return courses;
}

}  // namespace hollowrun::island
