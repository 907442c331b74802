#pragma once

#include <optional>
#include <vector>

#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::nav {

/// How long it takes to get to one place from any other. It must not outlive the graph.
class BackwardSearch {
 public:
  explicit BackwardSearch(const MoveGraph& graph);

  /// None if there is no way. Quick while `to` and `permit` stay the same.
  std::optional<int> ticks_between(PlaceId from, PlaceId to, Permit permit);

 private:
  const MoveGraph& graph_;
  std::vector<std::vector<const Edge*>> leaps_into_;
  // The search from `to_`, taken only as far as has been needed.
  PlaceId to_ = kNowhere;
  Permit permit_;
  Frontier frontier_;
  std::vector<bool> settled_;
};

}  // namespace hollowrun::nav
