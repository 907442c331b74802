#include <algorithm>

#include "mind.hpp"

namespace hollowrun::ai {
namespace {

constexpr int kGiveUpPercent = 6;
constexpr int kLongestErrandTicks = seconds(9);
constexpr int kFeltWithin = tiles(1.5);
constexpr int kViewPlaces = 6;  // Going to a spot shows about this many on each side of it.
constexpr int kErrandOverheadTicks = seconds(0.7);
constexpr int kRethinkBeats = 8;
constexpr int kClaimRadius = tiles(12);
constexpr int kClaimTicks = seconds(8);
constexpr int kSameTraceTicks = seconds(1);
constexpr int kHalfHeartedPercent = 33;
constexpr int kClaimedPercent = 10;

/// Where a hunter goes to search a spot: one under water is searched from the top.
Vec vantage_on(const Belief::Spot& spot, const Mind& mind) {
  Vec feet = spot.feet;
  const Vec up{0, -kUnitsPerTile};
  while (spot.covered && mind.habitat.layout.square(tile_of_feet(feet + up)).wet) feet = feet + up;
  return feet;
}

void look(const Mind& mind) {
  const sense::Eye eye = eye_of(mind.brain, mind.body, mind.kind);
  mind.brain.belief.rule_out(mind.tick, [&](const Belief::Spot& spot) {
    return !spot.covered && (within(spot.feet, mind.body.feet, kFeltWithin) ||
                             sees(eye, spot.feet, mind.habitat.player_height(),
                                  mind.bearings.terrain, mind.habitat.underground));
  });
}

/// The weight that a visit to one spot is likely to uncover.
int weight_around(const std::vector<Belief::Spot>& spots, int index, const nav::Places& places) {
  int weight = 0;
  const int last = std::min(index + kViewPlaces, static_cast<int>(spots.size()) - 1);
  for (int other = std::max(0, index - kViewPlaces); other <= last; ++other) {
    const bool in_view = places[spots[other].place].floor == places[spots[index].place].floor &&
                         spots[other].covered == spots[index].covered;
    if (in_view) weight += spots[other].weight;
  }
  return weight;
}

/// The spot with the most to find for the time that it takes to get there, or -1.
int likeliest_spot(const Mind& mind, nav::PlaceId here) {
  const Brain& brain = mind.brain;
  const std::vector<Belief::Spot>& spots = brain.belief.spots();
  nav::Dijkstra dijkstra = mind.dijkstra_from(here);
  dijkstra.run(costs_under(mind.bearings.permit()),
               [](nav::PlaceId, int ticks) { return ticks > kLongestErrandTicks; });
  int best = -1;
  std::int64_t best_score = 0;
  for (int index = 0; index < std::ssize(spots); ++index) {
    const Belief::Spot& spot = spots[index];
    const nav::PlaceId place = mind.places().in_tile(tile_of_feet(vantage_on(spot, mind)));
    if (spot.weight == 0 || place == nav::kNowhere || !dijkstra.reached(place)) continue;
    const int ticks = std::max(dijkstra.ticks_to(place), spot.earliest_tick - mind.tick);
    const bool claimed = std::ranges::any_of(brain.claims, [&](const Claim& claim) {
      return squared_length(claim.feet - spot.feet) < squared_length(mind.body.feet - spot.feet);
    });
    const std::int64_t weight = weight_around(spots, index, mind.habitat.player_graph.places());
    const std::int64_t score =
        1 + weight * (claimed ? kClaimedPercent : 100) / (ticks + kErrandOverheadTicks);
    if (score <= best_score) continue;
    best = index;
    best_score = score;
  }
  return best;
}

/// Returns false if there is nowhere left to look.
bool choose_spot(const Mind& mind) {
  Brain& brain = mind.brain;
  const nav::PlaceId here = mind.here();
  if (here == nav::kNowhere) return true;
  std::erase_if(brain.claims, [&](const Claim& claim) { return claim.until_tick < mind.tick; });
  brain.sought_spot = likeliest_spot(mind, here);
  if (brain.sought_spot < 0) return false;
  mind.head_for(vantage_on(brain.belief.spots()[brain.sought_spot], mind));
  return true;
}

/// Returns false when it is time to give up.
bool update_search(const Mind& mind) {
  Brain& brain = mind.brain;
  if (brain.belief.lead_tick() != brain.lead.tick) {
    if (!mind.on_beat(kPlanBeats)) return true;
    brain.belief =
        Belief(brain.lead, mind.body.feet, mind.habitat.player_graph, mind.bearings.terrain);
    brain.sought_spot = -1;
    return true;
  }
  look(mind);
  if (brain.belief.percent_left() < kGiveUpPercent) return false;
  const bool settled = brain.has_plan && brain.sought_spot >= 0 &&
                       brain.belief.spots()[brain.sought_spot].weight > 0;
  return (settled && !mind.on_beat(kRethinkBeats)) || choose_spot(mind);
}

physics::Buttons rummage(const Mind& mind) {
  Brain& brain = mind.brain;
  if (--brain.linger_ticks == 0) {
    brain.belief.rule_out(mind.tick, [&](const Belief::Spot& spot) {
      return within(vantage_on(spot, mind), mind.body.feet, kFeltWithin);
    });
    brain.has_plan = false;
  }
  return mind.face(mind.body.facing);
}

}  // namespace

bool is_rummaging(const Brain& brain) {
  // The first half is a warning, and time to bolt.
  const int ticks_left = brain.mode == Mode::search && brain.linger_ticks > 0 ? brain.linger_ticks
                                                                              : brain.rummage_ticks;
  return ticks_left > 0 && ticks_left < kRummageTicks / 2;
}

void share_search(const Mind& mind, const Call& call) {
  Brain& brain = mind.brain;
  if (!call.claims) return;
  // What the caller found empty before the player's last trace may not be empty now.
  if (call.lead.tick + kSameTraceTicks >= brain.lead.tick) {
    brain.belief.rule_out(mind.tick, [&](const Belief::Spot& spot) {
      return std::ranges::binary_search(call.empty_places, spot.place);
    });
  }
  // When two have the same idea only one may give way, or both would.
  const bool same_idea =
      brain.sought_spot >= 0 &&
      within(*call.claims, brain.belief.spots()[brain.sought_spot].feet, kClaimRadius);
  if (same_idea && call.caller > brain.index) return;
  std::erase_if(brain.claims, [&](const Claim& claim) { return claim.caller == call.caller; });
  brain.claims.push_back({call.caller, *call.claims, mind.tick + kClaimTicks});
  if (same_idea) brain.has_plan = false;
}

physics::Buttons search(const Mind& mind) {
  Brain& brain = mind.brain;
  // Only the one that lost the player keeps at it, so a hunt ends.
  const bool is_own = brain.lead.source != Lead::Source::hunch && !brain.lead.told_by.is_enemy();
  const bool out_of_time =
      mind.lead_age() > mind.kind.search_ticks * (is_own ? 100 : kHalfHeartedPercent) / 100;
  if (mind.kind.roaming == Roaming::stays) {
    if (out_of_time) mind.enter(Mode::go_home);
    return mind.face(sign(brain.lead.feet.x - mind.body.feet.x));
  }
  if (brain.linger_ticks > 0) return rummage(mind);
  if (out_of_time || (mind.on_beat() && !update_search(mind))) {
    mind.enter(Mode::go_home);
    return mind.face(mind.body.facing);
  }
  const physics::Buttons buttons = mind.travel();
  const bool at_spot = brain.has_plan && brain.sought_spot >= 0 && brain.follower.arrived();
  if (at_spot && brain.belief.spots()[brain.sought_spot].covered)
    brain.linger_ticks = kRummageTicks;
  return buttons;
}

}  // namespace hollowrun::ai
