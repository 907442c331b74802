#pragma once

#include <string>
#include <vector>

#include "hollowrun/gen/variety.hpp"
#include "hollowrun/sim/bookmark.hpp"

namespace hollowrun::campaign {

/// Where quick play has got to: an endless run of levels, through the zones by turns.
struct QuickRun {
  std::string zone;  // Of the last level; empty before the first.
  int difficulty = gen::kStandardDifficulty;
  std::vector<gen::Sights> levels;  // The latest last.

  friend bool operator==(const QuickRun&, const QuickRun&) = default;
};

/// The zone after this one, or the first if there is no such zone.
const gen::Zone& zone_after(std::string_view zone, const gen::Zones& zones);

/// A step harder after a win with no death, and a step easier after one with several.
int difficulty_after(int difficulty, const sim::Bookmark& win);

void note_level(QuickRun& run, const gen::Recipe& recipe, gen::Sights sights);

}  // namespace hollowrun::campaign
