#include "hollowrun/nav/router.hpp"

#include "cell_sweep.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kShortTripTicks = seconds(6);

Frontier& cell_frontier() {
  thread_local Frontier frontier;
  return frontier;
}

/// The cells on a planned route, and those next to them: the best line often cuts a corner.
class Corridor {
 public:
  Corridor(const Cells& cells, const Frontier& plan, CellId goal) {
    if (std::ssize(inside_) < cells.size()) inside_.resize(cells.size());
    ++stamp_;
    for (CellId cell = goal; cell != kNowhere; cell = plan.via(cell)) {
      inside_[cell] = stamp_;
      for (const Passage& passage : cells.passages_from(cell)) inside_[passage.to] = stamp_;
    }
  }

  bool contains(CellId cell) const { return inside_[cell] == stamp_; }

 private:
  static std::vector<std::uint32_t>& marks() {
    thread_local std::vector<std::uint32_t> marks;
    return marks;
  }
  static std::uint32_t& last_stamp() {
    thread_local std::uint32_t stamp = 0;
    return stamp;
  }

  std::vector<std::uint32_t>& inside_ = marks();
  std::uint32_t& stamp_ = last_stamp();
};

}  // namespace

std::optional<Route> Router::route(PlaceId from, PlaceId to, Permit permit,
                                   std::span<const EdgeId> shunned) const {
  const CellId goal = cells_.of(to);
  Frontier& plan = cell_frontier();
  const bool planned = sweep_cells(
      cells_, cells_.of(from), permit, plan,
      [&](CellId cell) { return cells_.least_ticks(cell, goal); },
      [&](CellId cell) { return cell == goal; });
  if (!planned) return std::nullopt;

  const Corridor corridor(cells_, plan, goal);
  // On a short trip a rough plan costs more than it saves, and any plan may rest on a shunned edge.
  const bool keeps_to_plan =
      shunned.empty() && (graph_.tuning().flies || plan.cost(goal) > kShortTripTicks);
  const auto cost = [&](const Edge& edge) {
    const bool usable = keeps_to_plan ? corridor.contains(cells_.of(edge.to))
                                      : std::ranges::count(shunned, graph_.id_of(edge)) == 0;
    return usable ? cost_under(permit, edge) : Sweep::kBarred;
  };
  Sweep sweep(graph_, from);
  if (sweep.run(cost, [&](PlaceId place, int) { return place == to; }) == kNowhere) {
    return std::nullopt;
  }
  return sweep.route_to(to);
}

PlaceId Router::nearest_reachable(PlaceId from, Vec target, Permit permit) const {
  PlaceId best = from;
  std::int64_t best_gap = squared_length(places()[from].feet - target);
  sweep_cells(
      cells_, cells_.of(from), permit, cell_frontier(), [](CellId) { return 0; },
      [&](CellId cell) {
        for (const PlaceId place : cells_.places_in(cell)) {
          const std::int64_t gap = squared_length(places()[place].feet - target);
          if (gap >= best_gap) continue;
          best = place;
          best_gap = gap;
        }
        return false;
      });
  return best;
}

}  // namespace hollowrun::nav
