#pragma once

#include <limits>
#include <vector>

#include "hollowrun/nav/frontier.hpp"
#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::nav {

using Route = std::vector<EdgeId>;

int route_ticks(const Route& route, const MoveGraph& graph);

/// Visits places outward from one, quickest first. A thread has one search at a time: making
/// another ends the last.
class Dijkstra {
 public:
  static constexpr int kBarred = -1;

  /// It gives up after visiting `most_places`.
  Dijkstra(const MoveGraph& graph, PlaceId from, int most_places = std::numeric_limits<int>::max());

  /// Goes on until `stop(place, ticks)` is true, and returns that place, or else kNowhere.
  /// `cost(edge)` is in ticks, or kBarred.
  template <typename Cost, typename Stop>
  PlaceId run(Cost cost, Stop stop) {
    return run(cost, stop, [](PlaceId) { return 0; });
  }

  /// The same, but places with little `ticks_left(place)` come sooner: A*.
  template <typename Cost, typename Stop, typename Estimate>
  PlaceId run(Cost cost, Stop stop, Estimate ticks_left) {
    for (PlaceId place = frontier_.close_next(); place != Frontier::kNone && places_left_-- > 0;
         place = frontier_.close_next()) {
      const int ticks = frontier_.cost(place);
      if (stop(place, ticks)) return place;
      graph_.for_each_edge_from(place, [&](EdgeId id, const Edge& edge) {
        const int more = cost(edge);
        if (more != kBarred && frontier_.improves(edge.to, ticks + more)) {
          frontier_.open(edge.to, ticks + more, id, ticks_left(edge.to));
        }
      });
    }
    return kNowhere;
  }

  bool reached(PlaceId place) const { return frontier_.reached(place); }
  int ticks_to(PlaceId place) const { return frontier_.cost(place); }
  /// The edge by which a place was reached; kNowhere for the first.
  EdgeId last_edge_to(PlaceId place) const { return frontier_.via(place); }
  Route route_to(PlaceId place) const;

 private:
  const MoveGraph& graph_;
  Frontier& frontier_;
  int places_left_;
};

/// What an edge costs a traveller, who would rather not risk a hard one, nor get wet.
inline int reluctant_ticks(const Edge& edge) {
  constexpr int kHardEdgeTicks = seconds(1.5);
  constexpr int kShoreTicks = seconds(0.5);
  const bool crosses_shore = edge.uses.swim && edge.move.launch != Move::Launch::swim;
  return edge.ticks + (edge.easy ? 0 : kHardEdgeTicks) + (crosses_shore ? kShoreTicks : 0);
}

inline int cost_under(Permit permit, const Edge& edge) {
  return permit.allows(edge) ? reluctant_ticks(edge) : Dijkstra::kBarred;
}

inline auto costs_under(Permit permit) {
  return [permit](const Edge& edge) { return cost_under(permit, edge); };
}

}  // namespace hollowrun::nav
