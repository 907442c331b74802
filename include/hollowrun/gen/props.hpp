#pragma once

#include <vector>

#include "hollowrun/level/level.hpp"

namespace hollowrun::gen {

/// Scatters spots for props over any level, generated or hand-made, clear of its objects.
std::vector<level::PropSpot> prop_spots(const level::Level& level);

}  // namespace hollowrun::gen
