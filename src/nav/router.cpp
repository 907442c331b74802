#include "hollowrun/nav/router.hpp"

#include <algorithm>

namespace hollowrun::nav {
namespace {

/// Overrating the way that is left by one part in this many makes the search press on instead of
/// trying each near tie. A route is then longer than the best by no more than that part.
constexpr int kHasteParts = 25;

}  // namespace

Router::Router(const physics::Layout& layout, const physics::Tuning& tuning)
    : graph_(layout, tuning), areas_(graph_) {
  // Open air has ten times the edges of the ground, and a straight line says enough about it.
  if (!tuning.flies) landmarks_.emplace(graph_);
}

int Router::least_ticks(PlaceId from, PlaceId to) const {
  if (landmarks_) return landmarks_->least_ticks(from, to);
  return flight_ticks(places()[to].tile() - places()[from].tile(), graph_.tuning());
}

std::optional<Route> Router::route(PlaceId from, PlaceId to, Permit permit,
                                   std::span<const EdgeId> shunned) const {
  // Without this, a search for what lies behind a shut door would visit everything before it.
  if (areas_.of(from) != areas_.of(to) && areas_.reachable(from, permit)[areas_.of(to)] == 0) {
    return std::nullopt;
  }
  const auto cost = [&](const Edge& edge) {
    const bool is_shunned = std::ranges::find(shunned, graph_.id_of(edge)) != shunned.end();
    return is_shunned ? Dijkstra::kBarred : cost_under(permit, edge);
  };
  const auto ticks_left = [&](PlaceId place) {
    const int least = least_ticks(place, to);
    return least + least / kHasteParts;
  };
  Dijkstra dijkstra(graph_, from);
  if (dijkstra.run(
          cost, [&](PlaceId place, int) { return place == to; }, ticks_left) == kNowhere) {
    return std::nullopt;
  }
  return dijkstra.route_to(to);
}

PlaceId Router::nearest_reachable(PlaceId from, Vec target, Permit permit) const {
  PlaceId best = from;
  std::int64_t best_gap = squared_length(places()[from].feet - target);
  const AreaSet reachable = areas_.reachable(from, permit);
  for (AreaId area = 0; area < areas_.size(); ++area) {
    if (reachable[area] == 0) continue;
    for (const PlaceId place : areas_.places_in(area)) {
      const std::int64_t gap = squared_length(places()[place].feet - target);
      if (gap >= best_gap) continue;
      best = place;
      best_gap = gap;
    }
  }
  return best;
}

}  // namespace hollowrun::nav
