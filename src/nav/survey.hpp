#pragma once

#include <vector>

#include "hollowrun/nav/edge.hpp"

namespace hollowrun::nav {

/// Finds the edges between a walker's floors, by trying moves in the real physics.
std::vector<Edge> survey_leaps(const Places& places, const physics::Tuning& tuning,
                               const physics::Layout& layout);

}  // namespace hollowrun::nav
