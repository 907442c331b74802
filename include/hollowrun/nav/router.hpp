#pragma once

#include <optional>
#include <span>

#include "hollowrun/nav/cells.hpp"
#include "hollowrun/nav/sweep.hpp"

namespace hollowrun::nav {

/// Plans routes on the maze's cells and refines them on the move graph.
class Router {
 public:
  Router(const physics::Layout& layout, const physics::Tuning& tuning)
      : graph_(layout, tuning), cells_(graph_) {}

  const MoveGraph& graph() const { return graph_; }
  const Places& places() const { return graph_.places(); }
  const Cells& cells() const { return cells_; }

  std::optional<Route> route(PlaceId from, PlaceId to, Permit permit,
                             std::span<const EdgeId> shunned = {}) const;

  /// Of the places that can be reached, the nearest to `target` in a straight line.
  PlaceId nearest_reachable(PlaceId from, Vec target, Permit permit) const;

 private:
  MoveGraph graph_;
  Cells cells_;
};

}  // namespace hollowrun::nav
