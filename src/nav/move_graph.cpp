#include "hollowrun/nav/move_graph.hpp"

#include "hollowrun/nav/areas.hpp"

namespace hollowrun::nav {
namespace {

bool only_runs_slower(physics::Tuning tuning, const physics::Tuning& model) {
  const bool slower = tuning.run_speed <= model.run_speed;
  tuning.run_speed = model.run_speed;
  tuning.sneak_speed = model.sneak_speed;
  tuning.swim_speed = model.swim_speed;
  tuning.moves = model.moves;
  tuning.nimble = model.nimble;
  return slower && tuning == model;
}

std::vector<Edge> leaps_without_running(const MoveGraph& model, const Places& places) {
  std::vector<Edge> leaps;
  for (Edge leap : model.leaps()) {
    if (leap.runs || !leap.easy || leap.uses != Uses{}) continue;
    leap.from = places.counterpart(leap.from, model.places());
    leap.to = places.counterpart(leap.to, model.places());
    if (places[leap.from].floor != places[leap.to].floor) leaps.push_back(leap);
  }
  return leaps;
}

}  // namespace

MoveGraph::MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning)
    : tuning_(tuning), places_(layout, tuning) {
  if (can_leap()) survey(layout, {});
}

MoveGraph::MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning,
                     SurveyCache& cache)
    : tuning_(tuning), places_(layout, tuning) {
  if (can_leap()) keep_leaps(cache.surveys_of(places_, tuning, layout), layout);
}

MoveGraph::MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning,
                     const MoveGraph& model)
    : tuning_(tuning), places_(layout, tuning) {
  if (!can_leap()) return;
  const bool alike = only_runs_slower(tuning, model.tuning());
  survey(layout, alike ? leaps_without_running(model, places_) : std::vector<Edge>{});
}

void MoveGraph::survey(const physics::Layout& layout, std::span<const Edge> known_leaps) {
  RegionSurveys surveys;
  complete(surveys, places_, tuning_, layout, known_leaps);
  keep_leaps(surveys, layout);
}

void MoveGraph::keep_leaps(const RegionSurveys& surveys, const physics::Layout& layout) {
  std::vector<std::vector<Edge>> long_leaps(surveys.size());
  const auto list_leaps = [&](auto add) {
    for (std::size_t region = 0; region < surveys.size(); ++region) {
      for (const Edge& leap : surveys[region]->leaps) add(leap.from, leap);
      for (const Edge& leap : long_leaps[region]) add(leap.from, leap);
    }
  };
  leaps_ = {places_.size(), list_leaps};
  const Areas areas(*this);
  for_each_region(places_, layout.bounds(), leaps(), [&](int index, const Region& region) {
    long_leaps[index] = long_leaps_in(region, areas.of_floors(), places_, tuning_, layout);
  });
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
