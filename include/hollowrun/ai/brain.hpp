#pragma once

#include "hollowrun/ai/thoughts.hpp"

namespace hollowrun::ai {

struct Brain {
  Mode mode = Mode::patrol;
  int suspicion = 0;  // Rises to kFullSuspicion while it makes sure of a sighting.
};

}  // namespace hollowrun::ai
