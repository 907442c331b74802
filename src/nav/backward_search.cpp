#include "hollowrun/nav/backward_search.hpp"

namespace hollowrun::nav {

BackwardSearch::BackwardSearch(const MoveGraph& graph)
    : graph_(graph), leaps_into_(graph.places().size()) {
  for (const Edge& leap : graph.leaps()) leaps_into_[leap.to].push_back(&leap);
}

std::optional<int> BackwardSearch::ticks_between(PlaceId from, PlaceId to, Permit permit) {
  if (to != to_ || permit != permit_) {
    to_ = to;
    permit_ = permit;
    settled_.assign(graph_.places().size(), false);
    frontier_.restart(graph_.places().size());
    frontier_.open(to, 0, kNowhere);
  }
  while (!settled_[from]) {
    const PlaceId place = frontier_.close_next();
    if (place == Frontier::kNone) return std::nullopt;
    settled_[place] = true;
    const auto reach = [&](PlaceId other, const Edge& edge) {
      const int ticks = frontier_.cost(place) + reluctant_ticks(edge);
      if (permit.allows(edge) && frontier_.improves(other, ticks))
        frontier_.open(other, ticks, place);
    };
    for (const Edge* leap : leaps_into_[place]) reach(leap->from, *leap);
    // A step takes as long one way as the other.
    graph_.for_each_edge_from(place, [&](EdgeId id, const Edge& edge) {
      if (!graph_.is_leap(id)) reach(edge.to, edge);
    });
  }
  return frontier_.cost(from);
}

}  // namespace hollowrun::nav
