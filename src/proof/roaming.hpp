#pragma once

#include <array>

#include "hollowrun/proof/air.hpp"
#include "hollowrun/proof/quest.hpp"

namespace hollowrun::proof {

struct Roaming {
  /// For each set of keys, the areas where it can be held; empty if it never can.
  std::array<AreaSet, kKeySets> areas;
  level::KeySet keys = 0;
  bool reaches_exit = false;
};

/// Where the player can get to by the quest's crossings and any `extra` ones, leaving the
/// `untaken` keys where they lie.
Roaming roam(const Quest& quest, nav::PlaceId start, std::vector<Crossing> extra = {},
             level::KeySet untaken = 0);

/// Crossings, both ways, that join all the areas in each air space.
std::vector<Crossing> crossings_by_air(const Quest& quest, const AirSpaces& air);

}  // namespace hollowrun::proof
