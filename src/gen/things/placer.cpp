#include "things/placer.hpp"

#include <algorithm>

namespace hollowrun::gen {
namespace {

constexpr int kCellsForEachStray = 12;

bool holds_harm(const Land& land, const std::vector<TilePos>& cells) {
  const auto is_inside = [&](TilePos at) {
    return std::ranges::count(cells, land.mark(at).cell()) > 0;
  };
  return std::ranges::any_of(land.level.pits,
                             [&](TileRect pit) {
                               return is_inside({pit.x, pit.y});
                             }) ||
         std::ranges::any_of(land.level.traps, is_inside, &level::Trap::at) ||
         std::ranges::any_of(land.level.enemies, is_inside, &level::Spawn::at);
}

}  // namespace

Placer::Placer(Land& its_land, const Plan& its_plan, const Order& its_order,
               std::string_view purpose)
    : land(its_land),
      plan(its_plan),
      order(its_order),
      random(order.stream(purpose)),
      footings_(plan.width(), plan.height()) {
  for_each_tile(land.marks.bounds(), [&](TilePos at) {
    if (land.marks[at].is_footing()) footings_[land.marks[at].cell()].push_back(at);
  });
  for_each_tile(plan.bounds(),
                [&](TilePos cell) { std::ranges::stable_sort(footings_[cell], {}, &TilePos::x); });
}

int Placer::try_cell(TilePos cell, const Attempt& attempt) {
  const std::vector<TilePos>& spots = footings_[cell];
  const int count = static_cast<int>(spots.size());
  const int first = random.below(count);
  for (int index = 0; index < count; ++index) {
    const TilePos at = spots[(first + index) % count];
    if (!land.marks[at].is_footing()) continue;
    if (const int put = attempt(at); put > 0) return put;
  }
  return 0;
}

int Placer::try_loop(const Loop& loop, const Attempt& attempt) {
  int put = try_cell(loop.focus, attempt);
  for (auto cell = loop.other.begin(); put == 0 && cell != loop.other.end(); ++cell)
    put = try_cell(*cell, attempt);
  return put;
}

std::vector<TilePos> Placer::cells_in_turn() {
  std::vector<TilePos> cells = shuffled_cells(plan, random);
  std::vector<int> section_cells(plan.locks.size() + 1);
  Grid<int> turn(plan.width(), plan.height());
  for (const TilePos cell : cells) turn[cell] = section_cells[plan.sections[cell]]++;
  std::ranges::stable_sort(cells, {}, [&](TilePos cell) {
    return turn[cell] * plan.width() * plan.height() / section_cells[plan.sections[cell]];
  });
  return cells;
}

int Placer::scatter(int count, Habitat habitat, const Attempt& attempt) {
  if (count <= 0) return 0;
  std::vector<TilePos> cells = cells_in_turn();
  const std::uint64_t stray_seed = random.next();
  std::stable_partition(cells.begin(), cells.end(), [&](TilePos cell) {
    // A few strays keep a kind from all gathering in one corner of the level.
    if (hash_of(stray_seed, cell.x, cell.y) % kCellsForEachStray == 0) return true;
    return habitat !=
           (land.level.maze[cell].underground ? Habitat::overground : Habitat::underground);
  });
  while (count > 0 && !cells.empty()) {
    std::vector<TilePos> with_room;
    for (auto cell = cells.begin(); cell != cells.end() && count > 0; ++cell) {
      const int put = try_cell(*cell, attempt);
      count -= put;
      if (put > 0) with_room.push_back(*cell);
    }
    cells = std::move(with_room);
  }
  return count;
}

int Placer::scatter_harm(int count, const Quota& quota, const Attempt& attempt) {
  for (const Loop& loop : plan.loops) {
    const std::vector<TilePos>& way = loop.pattern == LoopPattern::gamble ? loop.other : loop.taken;
    if (plan.stakes[way.front()] != Stake::dangerous || holds_harm(land, way)) continue;
    int put = 0;
    for (auto cell = way.begin(); count > 0 && put == 0 && cell != way.end(); ++cell)
      put = try_cell(*cell, attempt);
    count -= put;
  }
  count = scatter(count, quota.habitat, [&](TilePos at) {
    return plan.stakes[land.mark(at).cell()] == Stake::safe ? 0 : attempt(at);
  });
  return quota.exact ? scatter(count, quota.habitat, attempt) : count;
}

}  // namespace hollowrun::gen
