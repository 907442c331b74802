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

using Space = std::vector<TilePos>;  // Its first cell is in its top row.

std::vector<Space> open_spaces(const Plan& plan) {
  std::vector<Space> spaces;
  Grid<int> steps(plan.width(), plan.height(), kUnreached);
  for_each_tile(plan.bounds(), [&](TilePos first) {
    if (steps[first] != kUnreached || !plan.in_open_space(first)) return;
    spaces.push_back(flood(steps, {first}, [&](TilePos cell, TilePos way) {
      return shares_open_space(plan, cell, way);
    }));
  });
  return spaces;
}

void unify(Sides& sides, const Space& space) {
  int sum = 0;
  for (const TilePos cell : space) sum += sides[cell];
  for (const TilePos cell : space) sides[cell] = sum > 0 && space.front().y > 0 ? kCave : kSky;
}

/// Daylight comes down and along passages, and never from under a cave.
Sides daylit(Sides sides, const Plan& plan, const std::vector<Space>& spaces) {
  Grid<int> from_sky(plan.width(), plan.height(), kUnreached);
  flood(from_sky, tiles_of({0, 0, plan.width(), 1}), [&](TilePos cell, TilePos way) {
    return sides[cell + way] == kSky &&
           (shares_open_space(plan, cell, way) || (way != kUp && plan.is_open(cell, way)));
  });
  for_each_tile({0, 1, plan.width(), plan.height() - 1}, [&](TilePos cell) {
    if (from_sky[cell] == kUnreached || sides[cell + kUp] == kCave) sides[cell] = kCave;
  });
  const auto is_cave = [&](TilePos cell) { return sides[cell] == kCave; };
  for (const Space& space : spaces) {
    if (space.front().y == 0 || std::ranges::none_of(space, is_cave)) continue;
    for (const TilePos cell : space) sides[cell] = kCave;
  }
  return sides;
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
  const std::vector<Space> spaces = open_spaces(plan);
  for (const Space& space : spaces) unify(sides, space);
  // A trial is a tunnel, with no sky behind it.
  for (const level::Trial& trial : land.level.trials) {
    for (int x = trial.area.x; x < trial.area.right(); ++x)
      sides[land.marks[{x, trial.start.y}].cell()] = kCave;
  }
  for (const PlacedPiece& piece : land.pieces) {
    for (int x = piece.area.x; piece.is_cave && x < piece.area.right(); ++x)
      sides[land.marks[{x, piece.way_in.y}].cell()] = kCave;
  }
  for (const Cache* cache : plan.caches()) {
    if (cache->hall && cache->key.y > 0) sides.fill(cache->hall->cells(), kCave);
  }
  for (Sides before; sides != before;) {
    before = sides;
    sides = daylit(before, plan, spaces);
  }

  level::Level& level = land.level;
  for_each_tile(plan.bounds(),
                [&](TilePos cell) { level.maze[cell].underground = sides[cell] == kCave; });
  // Cell borders wander from row to row, so a cave may overhang the sky by a few tiles.
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    level.underground[at] = static_cast<std::uint8_t>(sides[land.marks[at].cell()] == kCave ||
                                                      level.underground.value_or(at + kUp, 0) != 0);
  });
  return land;
}

}  // namespace hollowrun::gen
