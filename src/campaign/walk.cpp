#include "hollowrun/campaign/walk.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/island/walking.hpp"

namespace hollowrun::campaign {
namespace {

constexpr int kRoadSpeed = tiles_per_second(19);
constexpr int kOpenSpeed = tiles_per_second(16);
constexpr int kWoodSpeed = tiles_per_second(13);
constexpr int kSidleTiles = 3;
constexpr int kDiagonalPercent = 71;
constexpr std::size_t kFurthestAimSteps = 8;

int speed_at(const island::Map& map, TilePos at) {
  using island::Biome;
  if (map.roads[at] != island::Road::none) return kRoadSpeed;
  const Biome here = map.biomes[at];
  const bool thick = here == Biome::forest || here == Biome::snow_forest || here == Biome::swamp;
  return thick ? kWoodSpeed : kOpenSpeed;
}

/// A move along one axis. Before an obstacle it stops in the middle of the tile, clear of the edge.
Vec stride(const island::Map& map, Vec feet, TilePos way, int speed) {
  const TilePos here = tile_of(feet);
  if (!island::can_walk(map, here + way)) {
    const Vec room = centre_of(here) - feet;
    speed = std::clamp(room.x * way.x + room.y * way.y, 0, speed);
  }
  return feet + Vec{way.x * speed, way.y * speed};
}

/// The side on which the nearer gap in the obstacle ahead lies; 0,0 if there is none.
TilePos side_of_gap(const island::Map& map, TilePos here, TilePos way) {
  TilePos best;
  int reach = kSidleTiles;
  for (const TilePos side : {TilePos{way.y, way.x}, TilePos{-way.y, -way.x}}) {
    TilePos at = here + side;
    for (int steps = 1; steps <= reach && island::can_walk(map, at); ++steps, at = at + side) {
      if (!island::can_walk(map, at + way)) continue;
      best = side;
      reach = steps - 1;
    }
  }
  return best;
}

/// To one of the eight neighbours. A diagonal step never cuts a corner.
bool can_step(const island::Map& map, TilePos from, TilePos way) {
  return can_walk(map, from + way) && can_walk(map, from + TilePos{way.x, 0}) &&
         can_walk(map, from + TilePos{0, way.y});
}

bool can_walk_straight(const island::Map& map, Vec from, Vec to) {
  const Vec span = to - from;
  const int samples = 1 + 2 * to_tile(magnitude(span.x) + magnitude(span.y));
  TilePos here = tile_of(from);
  for (int sample = 1; sample <= samples; ++sample) {
    const TilePos next = tile_of(from + Vec{span.x * sample / samples, span.y * sample / samples});
    if (!can_step(map, here, next - here)) return false;
    here = next;
  }
  return true;
}

/// The index of the tile some way along the route at which a walker can aim.
std::size_t furthest_in_line(const island::Map& map, Vec feet, const std::vector<TilePos>& route) {
  std::size_t aim = std::min(route.size() - 1, kFurthestAimSteps);
  while (aim > 1 && !can_walk_straight(map, feet, centre_of(route[aim]))) --aim;
  return aim;
}

bool is_in_the_open(const island::Map& map, TilePos at) {
  bool is_open = true;
  for_each_tile(TileRect{at.x, at.y}.grown(1),
                [&](TilePos beside) { is_open = is_open && can_walk(map, beside); });
  return is_open;
}

std::vector<Place> goals_of(const Campaign& campaign) {
  if (const Visit* visit = unfinished_visit(campaign)) return {{Place::Kind::cave, visit->cave}};
  std::vector<Place> goals;
  for (const int cave : open_caves(campaign)) {
    if (campaign.caves[cave] != Standing::unknown) goals.push_back({Place::Kind::cave, cave});
  }
  const auto urgency = [&](Place goal) {
    return std::pair(captive_in(campaign, goal.index).has_value(),
                     chapter_of(campaign, goal.index));
  };
  std::pair<bool, int> most;
  for (const Place goal : goals) most = std::max(most, urgency(goal));
  std::erase_if(goals, [&](Place goal) { return urgency(goal) < most; });
  if (!goals.empty()) return goals;
  goals = places_of(campaign);
  std::erase_if(goals, [](Place place) { return place.kind != Place::Kind::city; });
  return goals;
}

}  // namespace

Vec walk(const island::Map& map, Vec feet, TilePos way) {
  const int speed = speed_at(map, tile_of(feet));
  if (way.x != 0 && way.y != 0) {
    const int share = speed * kDiagonalPercent / 100;
    return stride(map, stride(map, feet, {way.x, 0}, share), {0, way.y}, share);
  }
  const Vec ahead = stride(map, feet, way, speed);
  if (ahead != feet) return ahead;
  return stride(map, feet, side_of_gap(map, tile_of(feet), way), speed);
}

std::vector<Place> take_step(Campaign& campaign, TilePos way) {
  const Vec feet = walk(*campaign.island, campaign.feet, way);
  if (std::exchange(campaign.feet, feet) == feet) return {};
  ++campaign.figures.ticks;
  return look_around(campaign);
}

/// Dijkstra's search by walking time, outward from all of the goals at once.
void Wayfinder::survey(const Campaign& campaign) {
  constexpr int kPartsOfATick = 100;
  const island::Map& map = *campaign.island;
  Grid<int> times(map.biomes.width(), map.biomes.height(), INT32_MAX);
  onward_ = {times.width(), times.height()};
  using Entry = std::tuple<int, int, int>;  // Time, x, y.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  const auto reach = [&](TilePos at, int time, TilePos onward) {
    if (time >= times.value_or(at, 0)) return;
    times[at] = time;
    onward_[at] = onward;
    frontier.emplace(time, at.x, at.y);
  };
  for (const Place goal : goals_) reach(entrance_of(campaign, goal), 0, {});
  while (!frontier.empty()) {
    const auto [time, x, y] = frontier.top();
    frontier.pop();
    const TilePos here{x, y};
    if (time > times[here]) continue;
    for_each_tile({-1, -1, 3, 3}, [&, time = time](TilePos way) {
      if (!can_step(map, here, way)) return;
      const int percent = way.x != 0 && way.y != 0 ? kDiagonalPercent : 100;
      const int speed = speed_at(map, here + way) * percent / 100;
      reach(here + way, time + kUnitsPerTile * kPartsOfATick / speed, TilePos{} - way);
    });
  }
}

Directions Wayfinder::directions(const Campaign& campaign) {
  if (std::vector<Place> goals = goals_of(campaign);
      goals != goals_ || campaign.island != island_) {
    goals_ = std::move(goals);
    island_ = campaign.island;
    survey(campaign);
  }
  std::vector<TilePos> route{tile_of(campaign.feet)};
  while (onward_.value_or(route.back(), {}) != TilePos{}) {
    route.push_back(route.back() + onward_[route.back()]);
  }
  const auto goal = std::ranges::find(goals_, route.back(),
                                      [&](Place place) { return entrance_of(campaign, place); });
  const std::size_t aim = furthest_in_line(*island_, campaign.feet, route);
  const Vec heading = aim == 0 || is_in_the_open(*island_, route.front())
                          ? centre_of(route[aim]) - campaign.feet
                          : centre_of(route[1]) - centre_of(route[0]);
  const bool is_close = aim + 1 == route.size();
  return {goal != goals_.end() ? *goal : goals_.front(), std::move(route), heading, is_close};
}

}  // namespace hollowrun::campaign
