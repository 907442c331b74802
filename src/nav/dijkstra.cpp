#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::nav {
namespace {

Frontier& place_frontier() {
  thread_local Frontier frontier;
  return frontier;
}

}  // namespace

int route_ticks(const Route& route, const MoveGraph& graph) {
  int ticks = 0;
  for (const EdgeId id : route) ticks += graph.edge(id).ticks;
  return ticks;
}

Dijkstra::Dijkstra(const MoveGraph& graph, PlaceId from, int most_places)
    : graph_(graph), frontier_(place_frontier()), places_left_(most_places) {
  frontier_.restart(graph.places().size());
  frontier_.open(from, 0, kNowhere);
}

Route Dijkstra::route_to(PlaceId place) const {
  Route route;
  for (EdgeId id = last_edge_to(place); id != kNowhere; id = last_edge_to(graph_.edge(id).from)) {
    route.push_back(id);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace hollowrun::nav
