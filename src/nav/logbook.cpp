#include "logbook.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kFewestTileTicks = 6;

}  // namespace

Logbook::Logbook(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout)
    : places_(places),
      tuning_(tuning),
      layout_(layout),
      tile_ticks_(kUnitsPerTile / tuning.run_speed),
      newest_from_(places.floors().size(), kNowhere) {}

EdgeId Logbook::find(PlaceId from, FloorId floor, bool doors_shut) const {
  for (EdgeId id = newest_from_[places_[from].floor]; id != kNowhere; id = older_[id]) {
    const Edge& edge = edges_[id];
    if (edge.from == from && places_[edge.to].floor == floor &&
        (edge.needs_shut != 0) == doors_shut)
      return id;
  }
  return kNowhere;
}

bool Logbook::knows_way(PlaceId from, PlaceId target) const {
  const EdgeId id = find(from, places_[target].floor, false);
  return id != kNowhere && edges_[id].easy;
}

bool Logbook::knows_way_off(const Floor& floor) const {
  for (EdgeId id = newest_from_[places_[floor.first].floor]; id != kNowhere; id = older_[id]) {
    if (edges_[id].easy) return true;
  }
  return false;
}

bool Logbook::knows_detour(PlaceId from, PlaceId target, int ticks, int leaps) const {
  const auto walk_ticks = [&](PlaceId a, PlaceId b) { return magnitude(a - b) * tile_ticks_; };
  if (places_[from].floor == places_[target].floor) return walk_ticks(from, target) <= ticks;
  for (EdgeId id = newest_from_[places_[from].floor]; leaps > 0 && id != kNowhere;
       id = older_[id]) {
    const Edge& edge = edges_[id];
    const int left = ticks - edge.ticks - walk_ticks(from, edge.from);
    const bool free =
        edge.easy && (edge.needs_open | edge.needs_shut) == 0 && edge.window == kAlways;
    const int least =
        magnitude(to_tile(places_[edge.to].feet.x - places_[target].feet.x)) * kFewestTileTicks;
    if (free && left >= least && knows_detour(edge.to, target, left, leaps - 1)) return true;
  }
  return false;
}

Window Logbook::slots_docked(Spot spot, int after_ticks) const {
  if (spot.place == kNowhere || places_[spot.place].footing != Footing::mover) return kAlways;
  const level::Mover& mover = layout_.movers()[places_.mover_at(spot.place)];
  Window slots = 0;
  for (int slot = 0; slot < kSlots; ++slot) {
    if (within(deck_at(mover, slot * kSlotTicks + after_ticks), spot.feet, kUnitsPerTile))
      slots |= 1U << slot;
  }
  return slots;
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
    older_.push_back(newest_from_[places_[attempt.from].floor]);
    newest_from_[places_[attempt.from].floor] = static_cast<EdgeId>(edges_.size());
    edges_.push_back(*edge);
  } else if (edge && edge->easy) {
    edges_[known] = *edge;
  }
  return trial.met_door();
}

bool Logbook::attempt(Spot start, const Move& move, Spot end) {
  const PlaceId from = start.place;
  const PlaceId target = end.place;
  Attempt attempt{.from = from, .move = move};
  attempt.slots = slots_docked(start, 0) & slots_docked(end, kSlotTicks);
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
