#include <algorithm>
#include <optional>
#include <vector>

#include "plan/plan.hpp"

namespace hollowrun::gen {
namespace {

constexpr Range kHallCells{2, 3};
constexpr int kMostKeyShiftCells = 4;
constexpr int kSectionCellsForLongHall = 18;
constexpr int kWrongLengthCost = 2;  // Each in cells that the key moves.
constexpr int kByDoorCost = 3;
constexpr int kAnnexCost = 4;  // Of cells from another section.
constexpr int kMostHallsTried = 40;

bool has_door(const Plan& plan, TilePos cell) {
  return std::ranges::any_of(
      plan.locks, [&](const Lock& lock) { return lock.before == cell || lock.beyond == cell; });
}

bool may_hold(const Plan& plan, const Cache& cache, const Hall& hall) {
  const auto is_spare = [&](TilePos cell) {
    return plan.sections.contains(cell) && cell != plan.exit && !plan.in_arena(cell) &&
           !plan.in_hall(cell) && (cell == cache.key || !plan.holds_key(cell));
  };
  const TileRect by_start = TileRect{plan.start.x, plan.start.y}.grown(1);
  bool suits = is_spare(hall.mouth) && plan.sections[hall.mouth] == plan.sections[cache.key];
  for_each_tile(hall.cells(), [&](TilePos cell) {
    suits = suits && is_spare(cell) && !has_door(plan, cell) && !by_start.contains(cell);
  });
  // Only the ends of the surface have a crag to back on to.
  return suits && (hall.mouth.y > 0 || !plan.sections.contains(hall.end() + hall.way()));
}

/// Those that move the key least come first.
std::vector<Hall> halls_for(const Plan& plan, const Cache& cache) {
  std::vector<Hall> halls;
  for_each_tile(TileRect{cache.key.x, cache.key.y}.grown(kMostKeyShiftCells), [&](TilePos end) {
    for (const int heading : {1, -1}) {
      for (int length = kHallCells.least; length <= kHallCells.most; ++length) {
        const Hall hall{{end.x - heading * length, end.y}, heading, length};
        if (may_hold(plan, cache, hall)) halls.push_back(hall);
      }
    }
  });
  const bool is_roomy = std::ranges::count(plan.sections.values(), plan.sections[cache.key]) >=
                        kSectionCellsForLongHall;
  std::ranges::stable_sort(halls, {}, [&](const Hall& hall) {
    const TilePos shift = hall.end() - cache.key;
    return magnitude(shift.x) + magnitude(shift.y) +
           kWrongLengthCost * int{is_roomy != (hall.length == kHallCells.most)} +
           kByDoorCost * int{has_door(plan, hall.mouth)} +
           kAnnexCost * int{plan.sections[hall.end()] != plan.sections[cache.key]};
  });
  return halls;
}

/// Cuts walls until the maze is one tree again, if it can be. The exit stays a dead end.
bool rejoin(Plan& plan) {
  Grid<int> steps(plan.width(), plan.height(), kUnreached);
  const auto is_passage = [&](TilePos cell, TilePos way) { return plan.is_open(cell, way); };
  std::vector<TilePos> reached = flood(steps, {plan.start}, is_passage);
  const auto is_exit = [&](TilePos cell) { return cell == plan.exit && cell != plan.start; };
  const auto is_whole = [&] { return std::ssize(reached) == plan.width() * plan.height(); };
  for (std::size_t next = 0; next < reached.size() && !is_whole(); ++next) {
    const TilePos cell = reached[next];
    for (const TilePos way : kFourWays) {
      const TilePos beyond = cell + way;
      if (steps.value_or(beyond, 0) != kUnreached || !plan.may_open(cell, way) || is_exit(cell) ||
          (is_exit(beyond) && plan.passages(beyond) > 0)) {
        continue;
      }
      const std::vector<TilePos> joined = flood(steps, {beyond}, is_passage);
      reached.insert(reached.end(), joined.begin(), joined.end());
      plan.open(cell, way);
    }
  }
  return is_whole();
}

std::optional<Plan> with_hall(Plan plan, std::size_t index, const Hall& hall) {
  for_each_tile(hall.cells(), [&](TilePos cell) {
    for (const TilePos way : kFourWays) plan.close(cell, way);
    plan.sections[cell] = plan.sections[hall.mouth];
  });
  for (TilePos cell = hall.mouth; cell != hall.end(); cell.x += hall.heading)
    plan.open(cell, hall.way());
  plan.cache(index).hall = hall;
  plan.cache(index).key = hall.end();
  if (!rejoin(plan)) return std::nullopt;
  return plan;
}

}  // namespace

Plan add_halls(Plan plan) {
  for (std::size_t index = 0; index < plan.locks.size() + plan.objectives.size(); ++index) {
    if (!plan.cache(index).takes_hall) continue;
    std::vector<Hall> halls = halls_for(plan, plan.cache(index));
    halls.resize(std::min<std::size_t>(halls.size(), kMostHallsTried));
    for (const Hall& hall : halls) {
      std::optional<Plan> changed = with_hall(plan, index, hall);
      if (!changed) continue;
      plan = std::move(*changed);
      break;
    }
  }
  return plan;
}

}  // namespace hollowrun::gen
