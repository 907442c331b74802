#pragma once

#include <array>

#include "hollowrun/proof/air.hpp"
#include "quest.hpp"

namespace hollowrun::proof {

/// How generously to judge where the player can get to, beyond every edge of their graph.
struct Allowance {
  const nav::MoveGraph* boosted = nullptr;  // The same places, with a stomp's extra height.
  const AirSpaces* air = nullptr;           // Anywhere in the same air.
  level::KeySet untaken = 0;                // Keys that the player leaves lying.
};

struct Roaming {
  /// For each set of keys, the floors where it can be held; empty if it never can.
  std::array<FloorSet, kKeySets> floors;
  level::KeySet keys = 0;
  bool reaches_exit = false;
};

Roaming roam(const Quest& quest, nav::PlaceId start, const Allowance& allowance = {});

}  // namespace hollowrun::proof
