#include "logbook.hpp"

namespace hollowrun::nav {

Logbook::Logbook(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout)
    : places_(places), tuning_(tuning), layout_(layout), newest_from_(places.size(), kNowhere) {}

EdgeId Logbook::find(PlaceId from, FloorId floor, bool doors_shut) const {
  for (EdgeId id = newest_from_[from]; id != kNowhere; id = older_[id]) {
    const Edge& edge = edges_[id];
    if (places_[edge.to].floor == floor && (edge.needs_shut != 0) == doors_shut) return id;
  }
  return kNowhere;
}

bool Logbook::knows_way(PlaceId from, PlaceId target) const {
  const EdgeId id = find(from, places_[target].floor, false);
  return id != kNowhere && edges_[id].easy;
}

bool Logbook::record(const Attempt& attempt) {
  const Trial trial(attempt, places_, tuning_, layout_);
  const FloorId floor = trial.landing_floor();
  const bool repeats_open_trial = attempt.doors_shut && !trial.met_door();
  if (floor == kNowhere || floor == places_[attempt.from].floor || repeats_open_trial) {
    return trial.met_door();
  }
  const EdgeId known = find(attempt.from, floor, attempt.doors_shut);
  if (known != kNowhere && edges_[known].easy) return trial.met_door();
  const std::optional<Edge> edge = trial.edge();
  if (edge && known == kNowhere) {
    older_.push_back(newest_from_[attempt.from]);
    newest_from_[attempt.from] = static_cast<EdgeId>(edges_.size());
    edges_.push_back(*edge);
  } else if (edge && edge->easy) {
    edges_[known] = *edge;
  }
  return trial.met_door();
}

bool Logbook::attempt(PlaceId from, const Move& move, PlaceId target) {
  Attempt attempt{.from = from, .move = move};
  if (target != kNowhere && places_[target].footing == Footing::mover) {
    attempt.mover_floor = places_[target].floor;
  }
  const bool on_door = places_[from].footing == Footing::door_top;
  const bool in_doorway = !on_door && layout_.square(places_[from].tile()).near_door &&
                          doors_touching(box_at(places_[from].feet, tuning_), layout_) != 0;
  if ((on_door || record(attempt)) && !in_doorway) {
    attempt.doors_shut = true;
    record(attempt);
  }
  return target != kNowhere && knows_way(from, target);
}

}  // namespace hollowrun::nav
