#include <algorithm>

#include "stages.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kRounds = 4;
constexpr int kPassageWeight = 20;
constexpr int kWallWeight = 8;
constexpr int kOpenSpaceWeight = 30;
constexpr int kTunnelWeight = 14;
constexpr int kDepthBiasPerPercent = 3;
constexpr int kBiasPerWeight = 4;

using Sides = Grid<int>;
constexpr int kCave = 1;
constexpr int kSky = -1;

/// From -100 at the top to 100 well below the zone's sky.
int depth_bias(const Plan& plan, int row, int sky_percent) {
  return std::clamp(kDepthBiasPerPercent * (100 * row / plan.height() - sky_percent), -100, 100);
}

Sides clustered(const Sides& sides, const Plan& plan, int sky_percent) {
  Sides next = sides;
  for_each_tile({0, 1, plan.width(), plan.height() - 1}, [&](TilePos cell) {
    int pull = depth_bias(plan, cell.y, sky_percent) / kBiasPerWeight +
               (plan.in_open_space(cell) ? -kOpenSpaceWeight : kTunnelWeight);
    for (const TilePos way : kFourWays) {
      pull +=
          sides.value_or(cell + way, 0) * (plan.is_open(cell, way) ? kPassageWeight : kWallWeight);
    }
    next[cell] = pull > 0 ? kCave : kSky;
  });
  return next;
}

bool shares_open_space(const Plan& plan, TilePos cell, TilePos way) {
  const TilePos aside{way.y, way.x};
  return plan.is_open(cell, way + aside) || plan.is_open(cell, way - aside);
}

void unify_open_spaces(Sides& sides, const Plan& plan) {
  Grid<int> steps(plan.width(), plan.height(), kUnreached);
  for_each_tile(plan.bounds(), [&](TilePos first) {
    if (steps[first] != kUnreached || !plan.in_open_space(first)) return;
    const std::vector<TilePos> space = flood(steps, {first}, [&](TilePos cell, TilePos way) {
      return shares_open_space(plan, cell, way);
    });
    int sum = 0;
    for (const TilePos cell : space) sum += sides[cell];
    for (const TilePos cell : space) sides[cell] = sum > 0 && first.y > 0 ? kCave : kSky;
  });
}

}  // namespace

Land split_ground(Land land, const Plan& plan, const Order& order) {
  Random random = order.stream("ground");
  const int sky_percent = order.zone->spaces.sky_percent;
  Sides sides(plan.width(), plan.height(), kSky);
  for_each_tile({0, 1, plan.width(), plan.height() - 1}, [&](TilePos cell) {
    if (random.percent(50 + depth_bias(plan, cell.y, sky_percent) / 2)) sides[cell] = kCave;
  });
  for (int round = 0; round < kRounds; ++round) sides = clustered(sides, plan, sky_percent);
  unify_open_spaces(sides, plan);

  Grid<int> from_sky(plan.width(), plan.height(), kUnreached);
  flood(from_sky, tiles_of({0, 0, plan.width(), 1}), [&](TilePos cell, TilePos way) {
    // Daylight comes down and along passages, so no cave has a patch of sky cut off in it.
    return shares_open_space(plan, cell, way) ||
           (way != kUp && plan.is_open(cell, way) && sides[cell + way] == kSky);
  });
  level::Level& level = land.level;
  for_each_tile(plan.bounds(),
                [&](TilePos cell) { level.maze[cell].underground = from_sky[cell] == kUnreached; });
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    level.underground[at] =
        static_cast<std::uint8_t>(level.maze[land.marks[at].cell()].underground);
  });
  return land;
}

}  // namespace hollowrun::gen
