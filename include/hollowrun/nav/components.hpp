#pragma once

#include <functional>
#include <vector>

#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::nav {

/// Groups of places that can each reach all the others.
struct Components {
  std::vector<int> of_place;
  /// Places in each. Every edge between two groups leads to the one with the lower number.
  std::vector<int> sizes;
};

Components strong_components(const MoveGraph& graph,
                             const std::function<bool(const Edge&)>& usable);
Components strong_components(const MoveGraph& graph, Permit permit);

}  // namespace hollowrun::nav
