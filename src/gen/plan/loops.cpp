#include <algorithm>

#include "plan/plan.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kWorthwhileSteps = 6;  // A loop shorter than this is no way round a hunter.
constexpr int kKeyCutSteps = 4;
constexpr int kLeastKeySteps = 3;  // From its door.
constexpr int kMostCutsByKey = 2;
constexpr int kRetracedStepCost = 14;
constexpr int kDetourStepWorth = 4;
constexpr int kKeyPassageCost = 2;
constexpr int kFairDetourSteps = 8;

struct Cut {
  TilePos cell;
  TilePos way;
};

bool may_cut(const Plan& plan, Cut cut) {
  return plan.may_open(cut.cell, cut.way) && !plan.is_open(cut.cell, cut.way) &&
         cut.cell != plan.exit && cut.cell + cut.way != plan.exit;
}

/// How many cells the way on from a key shares with the way to it. `steps` count from the key.
int retraced_cells(const Plan& plan, const Grid<int>& steps, TilePos entry, const Lock& lock) {
  const auto way_to_key = [&](TilePos cell) {
    std::vector<TilePos> cells;
    for (; cell != lock.approach(); cell = cell + way_toward(plan, steps, cell))
      cells.push_back(cell);
    return cells;
  };
  const std::vector<TilePos> there = way_to_key(entry);
  const std::vector<TilePos> back = way_to_key(lock.before);
  const auto parting = std::mismatch(there.rbegin(), there.rend(), back.rbegin(), back.rend());
  return static_cast<int>(parting.first - there.rbegin());
}

/// Makes the cut near a key that leaves least to walk twice, while the key is still off the
/// straight way to its door, and not beside it.
void cut_way_back(Plan& plan, TilePos entry, const Lock& lock) {
  const auto cost = [&] {
    const Grid<int> steps = steps_from(plan, lock.approach());
    const int direct = steps_from(plan, entry)[lock.before];
    const int detour = steps[entry] + steps[lock.before] - direct;
    return kRetracedStepCost * retraced_cells(plan, steps, entry, lock) -
           std::min(detour, kFairDetourSteps) * kDetourStepWorth -
           std::min(steps[lock.before], kLeastKeySteps) * kRetracedStepCost +
           kKeyPassageCost * (plan.passages(lock.approach()) - 1);
  };
  std::optional<Cut> best;
  int least_cost = cost();
  for (const TilePos cell : cells_near(plan, lock.approach(), kKeyCutSteps)) {
    for (const TilePos way : kFourWays) {
      if (!may_cut(plan, {cell, way})) continue;
      plan.open(cell, way);
      const int cost_if_cut = cost();
      plan.close(cell, way);
      if (cost_if_cut >= least_cost) continue;
      best = {cell, way};
      least_cost = cost_if_cut;
    }
  }
  if (best) plan.open(best->cell, best->way);
}

bool is_worthwhile(const Plan& plan, Cut cut) {
  const TilePos next = cut.cell + cut.way;
  if (plan.is_dead_end(cut.cell) || plan.is_dead_end(next)) return false;
  const std::vector<TilePos> near = cells_near(plan, cut.cell, kWorthwhileSteps - 2);
  return std::ranges::find(near, next) == near.end();
}

}  // namespace

Plan add_loops(Plan plan, const Order& order) {
  Random random = order.stream("loops");
  std::vector<Cut> cuts;
  std::vector<int> section_cells(plan.locks.size() + 1);
  for (const TilePos cell : shuffled_cells(plan, random)) {
    ++section_cells[plan.sections[cell]];
    cuts.push_back({cell, kRight});
    cuts.push_back({cell, kDown});
  }
  random.shuffle(cuts);

  std::vector<int> loops(section_cells.size());
  const auto cut_where = [&](auto wanted) {
    for (const Cut cut : cuts) {
      const int section = plan.sections[cut.cell];
      if (!may_cut(plan, cut) || !wanted(cut, section)) continue;
      plan.open(cut.cell, cut.way);
      ++loops[section];
    }
  };
  cut_where([&](Cut cut, int section) {
    return loops[section] * 100 < order.zone->maze.loops_per_100_cells * section_cells[section] &&
           is_worthwhile(plan, cut);
  });
  cut_where([&](Cut, int section) { return loops[section] == 0; });

  TilePos entry = plan.start;
  for (const Lock& lock : plan.locks) {
    for (int cut = 0; cut < kMostCutsByKey; ++cut) cut_way_back(plan, entry, lock);
    entry = lock.beyond;
  }
  return plan;
}

}  // namespace hollowrun::gen
