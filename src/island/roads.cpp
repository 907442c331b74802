#include <algorithm>
#include <array>
#include <climits>
#include <utility>
#include <vector>

#include "hollowrun/core/bucket_queue.hpp"
#include "hollowrun/core/random.hpp"
#include "hollowrun/island/stages.hpp"
#include "hollowrun/island/walking.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

/// What a tile of new road costs, in the order of Biome; 0 where none can be built.
constexpr std::array<int, kBiomeNames.size()> kBuildingCosts{0, 60, 12, 6, 9, 13, 0, 8, 10};
/// Following a road is cheaper than any building, so roads merge.
constexpr int kFollowingCost = 4;
constexpr int kRoughnessCost = 5;
/// The estimate for a tile: above the least possible, which halves the search and costs little.
constexpr int kExpectedCost = 8;

/// A diagonal stride is built as two steps, and costs less than two, or all roads would run square.
constexpr std::array<TilePos, 8> kStrides{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

class RoadBuilder {
 public:
  RoadBuilder(Map& map, const Grid<std::uint8_t>& mainland, std::uint64_t seed)
      : map_(map), costs_(kIslandTiles, kIslandTiles) {
    for_each_tile(kBlock, [&](TilePos at) {
      if (mainland[at] == 0) return;
      // Rough patches make roads wind, and break the ties that would make them L-shaped.
      const int rough = smooth_noise(seed, at.x, at.y, 7) + kNoiseAmplitude;
      costs_[at] = static_cast<std::uint8_t>(kBuildingCosts[static_cast<int>(map.biomes[at])] +
                                             rough * kRoughnessCost / kNoiseAmplitude);
    });
  }

  void join(TilePos from, TilePos to) {
    build(
        from, Road::highway, [&](TilePos at) { return at == to; },
        [&](TilePos at) {
          const int diagonal = std::min(magnitude(at.x - to.x), magnitude(at.y - to.y));
          return steps_between(at, to) * kExpectedCost - diagonal * kExpectedCost / 2;
        });
  }

  void join_nearest_road(TilePos from) {
    build(
        from, Road::trail, [&](TilePos at) { return map_.roads[at] != Road::none; },
        [](TilePos) { return 0; });
  }

 private:
  struct Visit {
    int cost = INT_MAX;
    std::uint8_t way = 0;  // The index in kStrides of the stride that led here.
    bool settled = false;
  };

  /// A*, and then the road along what it found.
  template <typename IsGoal, typename Estimate>
  void build(TilePos start, Road road, IsGoal is_goal, Estimate estimate) {
    Grid<Visit> visits(kIslandTiles, kIslandTiles);
    BucketQueue<TilePos> frontier;
    visits[start].cost = 0;
    frontier.push(estimate(start), start);
    while (!frontier.empty()) {
      const TilePos from = frontier.pop();
      if (is_goal(from)) return pave(visits, start, from, road);
      if (std::exchange(visits[from].settled, true)) continue;
      for (std::size_t way = 0; way < kStrides.size(); ++way) {
        const TilePos to = from + kStrides[way];
        if (visits[to].settled) continue;
        const int stride = stride_cost(from, to);
        const int cost = visits[from].cost + stride;
        if (stride == 0 || cost >= visits[to].cost) continue;
        visits[to] = {cost, static_cast<std::uint8_t>(way)};
        frontier.push(cost + estimate(to), to);
      }
    }
  }

  /// The tile that a stride passes through: the cheaper corner of a diagonal one.
  TilePos corner_of(TilePos from, TilePos to) const {
    if (from.x == to.x || from.y == to.y) return to;
    const TilePos across{to.x, from.y};
    const TilePos down{from.x, to.y};
    return costs_[down] == 0 || (costs_[across] != 0 && costs_[across] <= costs_[down]) ? across
                                                                                        : down;
  }

  /// 0 if it cannot be built.
  int stride_cost(TilePos from, TilePos to) const {
    const TilePos corner = corner_of(from, to);
    if (corner == to) return costs_[to];
    return costs_[to] == 0 || costs_[corner] == 0 ? 0 : (costs_[to] + costs_[corner]) * 3 / 4;
  }

  void pave(const Grid<Visit>& visits, TilePos start, TilePos end, Road road) {
    std::vector<TilePos> route{start};
    for (TilePos at = end; at != start;) {
      const TilePos before = at - kStrides[visits[at].way];
      route.insert(route.end(), {at, corner_of(before, at)});
      at = before;
    }
    for (const TilePos at : route) {
      map_.roads[at] = std::max(map_.roads[at], road);
      costs_[at] = kFollowingCost;
    }
  }

  Map& map_;
  Grid<std::uint8_t> costs_;
};

/// The cities in order round the summit, for a ring road.
std::vector<TilePos> ring_of_cities(const Map& map) {
  std::vector<TilePos> ring;
  for (const City& city : map.cities) ring.push_back(city.at);
  std::stable_sort(ring.begin(), ring.end(), [&](TilePos first, TilePos second) {
    const TilePos a = first - map.summits.front();
    const TilePos b = second - map.summits.front();
    const auto is_north = [](TilePos way) { return way.y < 0 || (way.y == 0 && way.x < 0); };
    return is_north(a) != is_north(b) ? is_north(a) : a.x * b.y > a.y * b.x;
  });
  return ring;
}

}  // namespace

void build_roads(Map& map, const Grid<std::uint8_t>& mainland, Random& random) {
  RoadBuilder builder(map, mainland, random.next());
  const std::vector<TilePos> ring = ring_of_cities(map);
  for (std::size_t index = 0; index < ring.size(); ++index) {
    builder.join(ring[index], ring[(index + 1) % ring.size()]);
  }
  for (const Cave& cave : map.caves) builder.join_nearest_road(doorstep_of(cave.at));
}

}  // namespace hollowrun::island
