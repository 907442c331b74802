#include <algorithm>
#include <limits>

#include "goals.hpp"
#include "plan/plan.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kFairDetourCells = 3;
constexpr int kDetourCost = 2;  // Each in cells along the way.
constexpr int kApartCells = 4;
constexpr int kNearnessCost = 5;
constexpr int kSurfaceCost = 8;
constexpr int kWrongShapeCost = 4;
constexpr int kWrongSectionCost = 1000;
constexpr int kAtLargeWayPercent = 80;

/// Knows how far along the way to the exit each cell forks off, and how far off it lies.
class Scout {
 public:
  explicit Scout(const Plan& plan)
      : plan_(plan),
        from_start_(steps_from(plan, plan.start)),
        from_exit_(steps_from(plan, plan.exit)) {}

  /// The free cell that best suits something `percent` of the way along.
  TilePos spot_for(int percent, Whereabouts whereabouts) const {
    std::optional<TilePos> best;
    int least_cost = std::numeric_limits<int>::max();
    for_each_tile(plan_.bounds(), [&](TilePos cell) {
      if (cell == plan_.start || cell == plan_.exit || plan_.holds_key(cell)) return;
      const int cost = cost_of(cell, percent, whereabouts == Whereabouts::at_large);
      if (cost >= least_cost) return;
      best = cell;
      least_cost = cost;
    });
    if (best) return *best;
    throw Setback{marked(
        "in {}x{} cells there is no room for so many keys: ask for fewer, or for a larger level")};
  }

 private:
  int cost_of(TilePos cell, int percent, bool is_at_large) const {
    const int length = from_start_[plan_.exit];
    const int detour = (from_start_[cell] + from_exit_[cell] - length) / 2;
    const auto nearness = [&](TilePos other) {
      return std::max(0, kApartCells - magnitude(cell.x - other.x) - magnitude(cell.y - other.y));
    };
    int crowding = nearness(plan_.start) + nearness(plan_.exit);
    for (const Cache* other : plan_.caches()) crowding += nearness(other->key);
    const bool has_its_shape = is_at_large ? plan_.passages(cell) > 2 : plan_.is_dead_end(cell);
    // A thief should have all of the level to run in.
    const bool is_shut_in = is_at_large && plan_.sections[cell] != plan_.sections[plan_.exit];
    return magnitude(from_start_[cell] - detour - length * percent / 100) +
           kDetourCost * magnitude(detour - (is_at_large ? 0 : kFairDetourCells)) +
           kNearnessCost * crowding + kSurfaceCost * int{cell.y == 0} +
           kWrongShapeCost * int{!has_its_shape} + kWrongSectionCost * int{is_shut_in};
  }

  const Plan& plan_;
  Grid<int> from_start_;
  Grid<int> from_exit_;
};

}  // namespace

Plan add_objectives(Plan plan, const Order& order) {
  const Whereabouts whereabouts = whereabouts_of(order.goal);
  const Scout scout(plan);
  for (int index = 0; index < order.objectives; ++index) {
    Cache cache{.colour = level::kKeyColours - 1 - index, .key = plan.exit};
    if (whereabouts == Whereabouts::by_the_way) {
      cache.key = scout.spot_for(100 * (2 * index + 1) / (2 * order.objectives), whereabouts);
    } else if (whereabouts == Whereabouts::at_large) {
      cache.key = scout.spot_for(kAtLargeWayPercent, whereabouts);
      cache.takes_hall = false;
    } else {
      plan.exit = plan.start;
    }
    plan.objectives.push_back(cache);
  }
  return plan;
}

}  // namespace hollowrun::gen
