#pragma once

#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::proof {

inline constexpr int kNoAir = -1;

struct AirSpaces {
  Grid<int> of_tile;  // kNoAir in solid rock and in doors.
  int count = 0;
};

/// Numbers the spaces that are sealed from one another while every door is shut.
AirSpaces find_air_spaces(const physics::Layout& layout);

/// Whether the door has a different space on each side.
bool is_airtight(const level::Door& door, const AirSpaces& air);

}  // namespace hollowrun::proof
