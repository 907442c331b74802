#include "hollowrun/nav/move_graph.hpp"

#include <algorithm>

#include "hollowrun/nav/survey.hpp"

namespace hollowrun::nav {
namespace {

int ticks_for_a_tile(int speed) { return std::max(1, (kUnitsPerTile + speed / 2) / speed); }

}  // namespace

MoveGraph::MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning,
                     SurveyCache* cache)
    : tuning_(tuning),
      places_(layout, tuning),
      walk_ticks_(ticks_for_a_tile(tuning.run_speed)),
      climb_ticks_(ticks_for_a_tile(tuning.climb_speed)),
      fly_ticks_(ticks_for_a_tile(tuning.air_speed)) {
  if (tuning.flies || tuning.jump_speed == 0) return;
  RegionSurveys fresh;
  if (cache == nullptr) complete(fresh, places_, tuning, layout);
  const RegionSurveys& surveys = cache ? cache->surveys_of(places_, tuning, layout) : fresh;
  const auto list_leaps = [&](auto add) {
    for (const std::optional<RegionSurvey>& survey : surveys) {
      for (const Edge& leap : survey->leaps) add(leap.from, leap);
    }
  };
  leaps_ = {places_.size(), list_leaps};
}

Edge MoveGraph::edge(EdgeId id) const {
  if (is_leap(id)) return leaps()[id];
  const PlaceId from = (id - first_step()) / kWays;
  const int index = (id - first_step()) % kWays;
  const TilePos way{index % 3 - 1, index / 3 - 1};
  return tuning_.flies ? flight(places_[from].tile(), way) : walk(from, way);
}

}  // namespace hollowrun::nav
