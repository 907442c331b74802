#include "logbook.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace hollowrun::nav {
namespace {

constexpr int kBlockPlaces = 8;
constexpr int kMissedBelow = tiles(4);  // Of both its ends: a dip under a rope is less.

/// About the least that any way over the gap takes. If one is quicker, a leap is tried for nothing.
int fewest_ticks(Vec gap) {
  constexpr int kTicksAcross = 6;
  constexpr int kTicksUp = 5;
  constexpr int kTicksDown = 3;
  return std::max(magnitude(to_tile(gap.x)) * kTicksAcross,
                  to_tile(magnitude(gap.y)) * (gap.y < 0 ? kTicksUp : kTicksDown));
}

bool is_free(const Edge& edge) {
  return edge.easy && (edge.needs_open | edge.needs_shut) == 0 && edge.window == kAlways;
}

}  // namespace

Logbook::Logbook(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout,
                 int place_count)
    : places_(places),
      tuning_(tuning),
      layout_(layout),
      tile_ticks_(std::max(1, kUnitsPerTile / tuning.run_speed)),
      newest_(std::bit_ceil(2U * place_count), kNowhere) {}

PlaceId Logbook::block_of(PlaceId place) const {
  return place - (place - places_.floor_of(place).first) % kBlockPlaces;
}

template <typename Test>
EdgeId Logbook::find_if(PlaceId block, Test test) const {
  for (EdgeId id = newest_[chain_of(block)]; id != kNowhere; id = older_[id]) {
    if (test(edges_[id])) return id;
  }
  return kNowhere;
}

EdgeId Logbook::find(PlaceId from, FloorId floor, bool doors_shut) const {
  return find_if(block_of(from), [&](const Edge& edge) {
    return edge.from == from && places_[edge.to].floor == floor &&
           (edge.needs_shut != 0) == doors_shut;
  });
}

bool Logbook::knows_way(PlaceId from, PlaceId target) const {
  const EdgeId id = find(from, places_[target].floor, false);
  return id != kNowhere && edges_[id].easy;
}

bool Logbook::knows_way_off(PlaceId from) const {
  return find_if(block_of(from),
                 [&](const Edge& edge) { return edge.from == from && edge.easy; }) != kNowhere;
}

bool Logbook::knows_detour(PlaceId from, PlaceId target, int ticks, int leaps) {
  slack_after_.resize(edges_.size());
  return finds_detour(from, target, {++searches_, ticks, leaps});
}

bool Logbook::finds_detour(PlaceId from, PlaceId target, Slack slack) {
  const auto walk_ticks = [&](PlaceId to) { return magnitude(to - from) * tile_ticks_; };
  const Floor& floor = places_.floor_of(from);
  if (floor.holds(target)) return walk_ticks(target) <= slack.ticks;
  if (slack.leaps == 0) return false;
  const Place goal = places_[target];
  const auto leads_there = [&](const Edge& edge) {
    const Slack left{slack.search, slack.ticks - edge.ticks - walk_ticks(edge.from),
                     slack.leaps - 1};
    const Place landing = places_[edge.to];
    const bool hopeless = left.ticks < fewest_ticks(goal.feet - landing.feet) ||
                          (left.leaps == 0 && landing.floor != goal.floor);
    // A ducking is no way round a leap between dry places.
    const bool ducks = landing.footing == Footing::water && goal.footing != Footing::water;
    if (hopeless || ducks || !floor.holds(edge.from) || !is_free(edge)) return false;
    Slack& before = slack_after_[&edge - edges_.data()];
    if (before.search == left.search && before.ticks >= left.ticks && before.leaps >= left.leaps)
      return false;
    before = left;
    return finds_detour(edge.to, target, left);
  };
  const auto starts_in = [&](PlaceId block) {
    return floor.holds(block) && find_if(block, leads_there) != kNowhere;
  };
  // There usually is one, and it usually starts close by.
  const PlaceId home = block_of(from);
  if (starts_in(home)) return true;
  const int farthest = std::min(slack.ticks / tile_ticks_, floor.last - floor.first) + kBlockPlaces;
  for (int away = kBlockPlaces; away < farthest; away += kBlockPlaces) {
    if (starts_in(home + away) || starts_in(home - away)) return true;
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

void Logbook::adopt(const Edge& edge) {
  if (find(edge.from, places_[edge.to].floor, edge.needs_shut != 0) != kNowhere) return;
  older_.push_back(std::exchange(newest_[chain_of(block_of(edge.from))], std::ssize(edges_)));
  edges_.push_back(edge);
}

bool Logbook::record(const Attempt& attempt) {
  const Audition audition(attempt, places_, tuning_, layout_);
  keep_if_new(audition, attempt);
  extent_ = extent_.joined(audition.extent());
  return audition.met_door();
}

void Logbook::keep_if_new(const Audition& audition, const Attempt& attempt) {
  const FloorId floor = audition.landing_floor();
  const bool repeats_open_audition = attempt.doors_shut && !audition.met_door();
  if (floor == kNowhere || floor == places_[attempt.from].floor || repeats_open_audition) return;
  const EdgeId known = find(attempt.from, floor, attempt.doors_shut);
  if (known != kNowhere && edges_[known].easy) return;
  const std::optional<Edge> edge = audition.edge();
  if (edge && known == kNowhere) {
    adopt(*edge);
  } else if (edge && edge->easy) {
    edges_[known] = *edge;
  }
}

bool Logbook::attempt(Spot start, const Move& move, Spot end) {
  const PlaceId from = start.place;
  const PlaceId target = end.place;
  Attempt attempt{.from = from, .move = move};
  attempt.slots = slots_docked(start, 0) & slots_docked(end, kSlotTicks);
  if (target != kNowhere && move.turn != Move::Turn::lifted)
    attempt.lowest_y = std::max(start.feet.y, end.feet.y) + kMissedBelow;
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
