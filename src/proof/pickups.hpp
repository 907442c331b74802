#pragma once

#include <functional>
#include <vector>

#include "hollowrun/nav/move_graph.hpp"

namespace hollowrun::proof {

/// Calls `found` with ways to touch `prize`, nearest first, until it returns true; says whether it
/// did. A way is an edge; a plain one means that standing at its place is enough.
bool find_pickups(const Box& prize, const nav::MoveGraph& graph, const physics::Layout& layout,
                  const std::function<bool(nav::PlaceId)>& may_start_at,
                  const std::function<bool(const nav::Edge&)>& found);

}  // namespace hollowrun::proof
