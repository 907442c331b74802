#pragma once

#include <string_view>

namespace hollowrun::trials {

struct Variety {
  int levels = 0;
  int most_of_one_piece = 0;
  int goals_twice_running = 0;
  int novel_levels = 0;  // With a goal, a piece, a mood or a hunter that none before had.
};

/// Of 30 quick levels running.
Variety measure_variety(std::string_view seed);

}  // namespace hollowrun::trials
