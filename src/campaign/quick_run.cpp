#include "hollowrun/campaign/quick_run.hpp"

#include <algorithm>

namespace hollowrun::campaign {
namespace {

constexpr int kDeathsOfAStruggle = 3;

}  // namespace

const gen::Zone& zone_after(std::string_view zone, const gen::Zones& zones) {
  const auto found = std::ranges::find(zones, zone, &gen::Zone::name);
  return zones.end() - found > 1 ? found[1] : zones.front();
}

int difficulty_after(int difficulty, const sim::Bookmark& win) {
  const int step =
      int{win.tally.deaths == 0 && !win.assisted} - int{win.tally.deaths >= kDeathsOfAStruggle};
  return std::clamp(difficulty + step, gen::kEasiest, gen::kHardest);
}

void note_level(QuickRun& run, const gen::Recipe& recipe, gen::Sights sights) {
  run.zone = recipe.zone;
  run.difficulty = recipe.difficulty;
  run.levels.push_back(std::move(sights));
  if (run.levels.size() > gen::kVariedLevels)
    run.levels.erase(run.levels.begin(), run.levels.end() - gen::kVariedLevels);
}

}  // namespace hollowrun::campaign
