#include <algorithm>
#include <span>
#include <tuple>

#include "plan/plan.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kShortestLoopCells = 6;
constexpr int kLongestSideCells = 16;  // A longer way is not seen as the other side of anything.
constexpr int kLateSteps = 5;
constexpr int kLeastPatrolCells = 3;
constexpr int kPatrolFromStartCells = 3;

using Cells = std::vector<TilePos>;

/// Lists every pattern that the plan's shape would bear.
class LoopFinder {
 public:
  explicit LoopFinder(const Plan& plan)
      : plan_(plan),
        route_(route_of(plan)),
        first_visit_(plan.width(), plan.height(), kUnreached),
        steps_(plan.width(), plan.height(), kUnreached) {
    for (int index = static_cast<int>(route_.size()) - 1; index >= 0; --index)
      first_visit_[route_[index]] = index;
  }

  std::vector<Loop> find_all() {
    for (int index = 0; index < std::ssize(route_); ++index) {
      follow_round_trip(index);
      for (const TilePos way : kFourWays) {
        if (plan_.is_open(route_[index], way)) {
          follow_side_way(index, route_[index] + way);
        } else if (plan_.sections.contains(route_[index] + way)) {
          look_through_wall(index, route_[index] + way);
        }
      }
    }
    std::vector<int> choices(plan_.locks.size() + 1);
    for (const Loop& loop : found_) ++choices[plan_.sections[loop.focus]];
    for_each_tile(plan_.bounds(), [&](TilePos cell) {
      if (choices[plan_.sections[cell]] == 0) follow_lone_loop(cell);
    });
    return found_;
  }

 private:
  bool is_on_route(TilePos cell) const { return first_visit_[cell] != kUnreached; }
  bool has_whole_floor(TilePos cell) const { return !plan_.is_open(cell, kDown); }

  /// When the route first comes next to this cell, other than at the fork.
  std::optional<int> visit_beside(TilePos cell, int fork) const {
    for (const TilePos way : kFourWays) {
      if (plan_.is_open(cell, way) && is_on_route(cell + way) && cell + way != route_[fork])
        return first_visit_[cell + way];
    }
    return std::nullopt;
  }

  /// A side way ends where it first comes beside the route, so two sides of one open space are no
  /// loop.
  void follow_side_way(int fork, TilePos first) {
    if (is_on_route(first)) return;
    const Cells reached = flood(steps_, {first}, [&](TilePos cell, TilePos way) {
      return plan_.is_open(cell, way) && !is_on_route(cell + way) && !visit_beside(cell, fork) &&
             steps_[cell] + 1 < kLongestSideCells;
    });
    for (const TilePos last : reached) {
      const int join = visit_beside(last, fork).value_or(0);
      if (join <= fork + 1) continue;
      add_loops(fork, join, way_to(last));
    }
    for (const TilePos cell : reached) steps_[cell] = kUnreached;
  }

  /// From where the last flood began.
  Cells way_to(TilePos last) const {
    Cells cells{last};
    while (steps_[cells.back()] > 0) {
      const TilePos cell = cells.back();
      cells.push_back(cell + *std::ranges::find_if(kFourWays, [&](TilePos way) {
                        return plan_.is_open(cell, way) && steps_[cell + way] == steps_[cell] - 1;
                      }));
    }
    std::ranges::reverse(cells);
    return cells;
  }

  /// One that lies wholly off the route, and through the passage to the right of this cell.
  void follow_lone_loop(TilePos first) {
    if (is_on_route(first) || !plan_.is_open(first, kRight)) return;
    const Cells reached = flood(steps_, {first}, [&](TilePos cell, TilePos way) {
      return plan_.is_open(cell, way) && !is_on_route(cell + way) &&
             (cell != first || way != kRight) && steps_[cell] + 1 < kLongestSideCells;
    });
    if (steps_[first + kRight] + 1 >= kShortestLoopCells) {
      const Cells round = way_to(first + kRight);
      for (const auto pattern : {LoopPattern::patrol, LoopPattern::gamble, LoopPattern::refuge})
        add(pattern, round, round);
    }
    for (const TilePos cell : reached) steps_[cell] = kUnreached;
  }

  /// The route may itself go right round a loop, to fetch a key.
  void follow_round_trip(int back) {
    const int out = first_visit_[route_[back]];
    if (back - out < kShortestLoopCells || route_[out + 1] == route_[back - 1]) return;
    const Cells round(route_.begin() + out + 1, route_.begin() + back);
    add(LoopPattern::patrol, round, round);
  }

  void add_loops(int fork, int join, const Cells& side) {
    const Cells taken(route_.begin() + fork + 1, route_.begin() + join);
    if (std::ssize(taken) + std::ssize(side) + 2 < kShortestLoopCells) return;
    const auto is_optional = [&](TilePos cell) {
      return !plan_.holds_key(cell) && std::ranges::count(route_, cell) == 1;
    };
    const auto has_room_for_harm = [&](const Cells& way) {
      return way.size() > 1 &&
             std::ranges::any_of(way, [&](TilePos cell) { return has_whole_floor(cell); });
    };
    if (side.size() > taken.size() && has_room_for_harm(taken) &&
        std::ranges::all_of(taken, is_optional)) {
      add(LoopPattern::two_ways, taken, side);
    }
    if (std::ssize(side) >= kLeastPatrolCells) add(LoopPattern::patrol, taken, side);
    add(LoopPattern::refuge, taken, side);
    if (has_room_for_harm(side)) add(LoopPattern::gamble, taken, side);
  }

  /// Its focus is the cell nearest the middle of the other side that has a whole floor.
  void add(LoopPattern pattern, const Cells& taken, const Cells& other) {
    const int size = static_cast<int>(other.size());
    for (int tries = 0; tries < size; ++tries) {
      const TilePos cell = other[size / 2 + (tries % 2 == 0 ? tries / 2 : -(tries + 1) / 2)];
      const TilePos gap = cell - plan_.start;
      const bool by_start = std::max(magnitude(gap.x), magnitude(gap.y)) < kPatrolFromStartCells;
      if (!has_whole_floor(cell) || plan_.holds_key(cell) ||
          plan_.sections[cell] != plan_.sections[taken.front()] ||
          (pattern == LoopPattern::patrol && by_start)) {
        continue;
      }
      return found_.push_back({pattern, taken, other, cell});
    }
  }

  void look_through_wall(int seen, TilePos prize) {
    const TilePos from = route_[seen];
    const bool is_key = plan_.holds_key(prize) && first_visit_[prize] > seen;
    if (plan_.sections[prize] != plan_.sections[from] ||
        !(is_key || (plan_.is_dead_end(prize) && !is_on_route(prize)))) {
      return;
    }
    const Grid<int> steps = steps_within(plan_.bounds(), prize, [&](TilePos cell, TilePos way) {
      return plan_.is_open(cell, way) && plan_.sections[cell + way] == plan_.sections[prize];
    });
    // The way to it must still lie ahead.
    const auto is_near = [&](TilePos cell) {
      return steps[cell] != kUnreached && steps[cell] < kLateSteps;
    };
    if (std::ranges::none_of(std::span(route_).first(seen + 1), is_near))
      found_.push_back({LoopPattern::glimpse, {from}, {}, prize});
  }

  const Plan& plan_;
  Cells route_;
  Grid<int> first_visit_;
  Grid<int> steps_;
  std::vector<Loop> found_;
};

int hunters_in(const Order& order) {
  int count = 0;
  for (const EnemyQuota& quota : order.enemies)
    count += quota.kind->roaming == ai::Roaming::hunts && !quota.lurks ? quota.count : 0;
  return count - order.doors.count;  // Each key has a guard.
}

/// Of each pattern, by what the level has to furnish it with.
int most_loops(LoopPattern pattern, const Order& order) {
  switch (pattern) {
    case LoopPattern::patrol: return hunters_in(order);
    case LoopPattern::refuge: return order.hearts();
    case LoopPattern::two_ways:
    case LoopPattern::gamble: return order.pits.count;
    default: return order.size.cells();
  }
}

void set_stakes(Plan& plan, const Loop& loop) {
  const auto set = [&](const Cells& cells, Stake stake) {
    for (const TilePos cell : cells) plan.stakes[cell] = stake;
  };
  if (loop.pattern == LoopPattern::two_ways) set(loop.taken, Stake::dangerous);
  if (loop.pattern == LoopPattern::two_ways || loop.pattern == LoopPattern::refuge)
    set(loop.other, Stake::safe);
  if (loop.pattern == LoopPattern::gamble) set(loop.other, Stake::dangerous);
}

}  // namespace

Plan name_loops(Plan plan, const Order& order) {
  Random random = order.stream("loop patterns");
  std::vector<Loop> choices = LoopFinder(plan).find_all();
  random.shuffle(choices);
  std::array<int, kLoopPatternNames.size()> uses_of{};
  const auto index_of = [](const Loop& loop) { return static_cast<std::size_t>(loop.pattern); };
  for (int section = 0; section <= std::ssize(plan.locks); ++section) {
    const Loop* best = nullptr;
    // A level repeats no pattern while it has another, and a seed has its own favourites.
    const std::uint64_t taste = random.next();
    const auto rank = [&](const Loop& loop) {
      return std::tuple(uses_of.at(index_of(loop)), loop.pattern != LoopPattern::two_ways,
                        hash_of(taste, index_of(loop)), !plan.holds_key(loop.focus));
    };
    for (const Loop& loop : choices) {
      if (plan.sections[loop.focus] == section && (best == nullptr || rank(loop) < rank(*best)) &&
          uses_of.at(index_of(loop)) < most_loops(loop.pattern, order)) {
        best = &loop;
      }
    }
    if (best == nullptr) continue;
    ++uses_of.at(index_of(*best));
    plan.loops.push_back(*best);
    set_stakes(plan, *best);
  }
  return plan;
}

}  // namespace hollowrun::gen
