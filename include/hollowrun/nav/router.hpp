#pragma once

#include <optional>
#include <span>

#include "hollowrun/nav/alt_landmarks.hpp"
#include "hollowrun/nav/areas.hpp"
#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::nav {

/// Asks the areas whether there is a way, and then finds it on the move graph.
class Router {
 public:
  Router(const physics::Layout& layout, const physics::Tuning& tuning);

  const MoveGraph& graph() const { return graph_; }
  const Places& places() const { return graph_.places(); }

  /// At most 4% longer than the best.
  std::optional<Route> route(PlaceId from, PlaceId to, Permit permit,
                             std::span<const EdgeId> shunned = {}) const;

  /// Of the places that can be reached, the nearest to `target` in a straight line.
  PlaceId nearest_reachable(PlaceId from, Vec target, Permit permit) const;

 private:
  int least_ticks(PlaceId from, PlaceId to) const;

  MoveGraph graph_;
  Areas areas_;
  std::optional<AltLandmarks> landmarks_;
};

}  // namespace hollowrun::nav
