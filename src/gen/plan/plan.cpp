#include "plan/plan.hpp"

#include <algorithm>

namespace hollowrun::gen {
namespace {

void walk_on(std::vector<TilePos>& route, TilePos to, const Plan& plan) {
  const Grid<int> steps = steps_from(plan, to);
  while (route.back() != to) route.push_back(route.back() + way_toward(plan, steps, route.back()));
}

}  // namespace

int Plan::passages(TilePos cell) const {
  return static_cast<int>(
      std::ranges::count_if(kFourWays, [&](TilePos way) { return is_open(cell, way); }));
}

bool Plan::in_open_space(TilePos cell) const {
  return is_open(cell, kUp + kLeft) || is_open(cell, kUp + kRight) ||
         is_open(cell, kDown + kLeft) || is_open(cell, kDown + kRight);
}

bool Plan::in_hall(TilePos cell) const {
  const auto holds = [&](const Cache& one) { return one.hall && one.hall->cells().contains(cell); };
  return std::ranges::any_of(locks, holds) || std::ranges::any_of(objectives, holds);
}

bool Plan::is_dead_end(TilePos cell) const {
  return passages(cell) == 1 && cell != start && cell != exit;
}

bool Plan::holds_key(TilePos cell) const {
  return std::ranges::find(locks, cell, &Lock::key) != locks.end() ||
         std::ranges::find(objectives, cell, &Cache::key) != objectives.end();
}

std::vector<const Cache*> Plan::caches() const {
  std::vector<const Cache*> all;
  for (int section = 0; section <= std::ssize(locks); ++section) {
    for (const Cache& objective : objectives) {
      if (sections[objective.key] == section) all.push_back(&objective);
    }
    if (section < std::ssize(locks)) all.push_back(&locks[section]);
  }
  return all;
}

bool Plan::may_open(TilePos cell, TilePos way) const {
  const TilePos next = cell + way;
  if (!sections.contains(next) || in_arena(cell) || in_arena(next)) return false;
  if (in_hall(cell) || in_hall(next)) return false;
  if (way.y != 0 && (cell == start || next == start)) return false;
  return sections[cell] == sections[next];
}

Grid<int> steps_from(const Plan& plan, TilePos from) {
  return steps_within(plan.bounds(), from,
                      [&](TilePos cell, TilePos way) { return plan.is_open(cell, way); });
}

TilePos way_toward(const Plan& plan, const Grid<int>& steps, TilePos cell) {
  for (const TilePos way : kFourWays) {
    if (plan.is_open(cell, way) && steps[cell + way] < steps[cell]) return way;
  }
  return {};
}

std::vector<TilePos> cells_near(const Plan& plan, TilePos from, int steps) {
  std::vector<TilePos> near{from};
  for (std::size_t head = 0; steps > 0; --steps) {
    for (const std::size_t ring_end = near.size(); head < ring_end; ++head) {
      for (const TilePos way : kFourWays) {
        const TilePos next = near[head] + way;
        if (plan.is_open(near[head], way) && std::ranges::find(near, next) == near.end()) {
          near.push_back(next);
        }
      }
    }
  }
  return near;
}

std::vector<TilePos> route_of(const Plan& plan) {
  std::vector<TilePos> route{plan.start};
  for (const Cache* cache : plan.caches()) walk_on(route, cache->key, plan);
  walk_on(route, plan.exit, plan);
  return route;
}

std::vector<TilePos> way_back(const Plan& plan) {
  std::vector<TilePos> route{plan.objectives.front().key};
  walk_on(route, plan.exit, plan);
  return route;
}

std::vector<TilePos> shuffled_cells(const Plan& plan, Random& random) {
  std::vector<TilePos> cells;
  for_each_tile(plan.bounds(), [&](TilePos cell) { cells.push_back(cell); });
  random.shuffle(cells);
  return cells;
}

level::Maze maze_of(const Plan& plan) {
  level::Maze maze(plan.width(), plan.height());
  for_each_tile(plan.bounds(), [&](TilePos cell) {
    maze[cell] = {.passage_right = plan.is_open(cell, kRight),
                  .passage_down = plan.is_open(cell, kDown),
                  .open_space = plan.in_open_space(cell),
                  .section = plan.sections[cell]};
  });
  return maze;
}

}  // namespace hollowrun::gen
