#pragma once

#include <string>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/campaign/campaign.hpp"

namespace hollowrun::app {

struct Habit {
  std::string words;
  bool is_known = false;  // If not, the words say how to learn it.
};

/// How a hunter senses, how it hunts, and what undoes it, from its row in the bestiary.
std::vector<Habit> habits_of(const ai::Kind& kind, const campaign::Acquaintance& met);

}  // namespace hollowrun::app
