#include <algorithm>

#include "mind.hpp"

// How percepts change what a hunter is doing.
namespace hollowrun::ai {
namespace {

using Source = Lead::Source;

constexpr int kSureAtOnceWithin = tiles(2);
constexpr int kQuickestSureTicks = 14;
constexpr int kSlowestSureTicks = 50;
constexpr int kWorthALookSuspicion = 40;
constexpr int kSameQuarryWithin = tiles(5);
constexpr int kBlindChaseWithin = tiles(9);
constexpr int kFreshCallTicks = seconds(0.5);
constexpr int kCallTurnTicks = seconds(0.4);
constexpr int kCrossingWithin = tiles(1.2);
constexpr int kCrossingAgeTicks = seconds(0.75);

bool is_hunting(const Brain& brain) {
  return brain.mode == Mode::chase || brain.mode == Mode::search;
}

void see(const Mind& mind, const Sighting& sighting) {
  Brain& brain = mind.brain;
  const int gap = distance(sighting.feet, mind.body.feet);
  // A feeler is slow, so that there is time to dive.
  const int ticks_to_be_sure = mind.kind.feels_strokes
                                   ? kSlowestSureTicks
                                   : kQuickestSureTicks + (kSlowestSureTicks - kQuickestSureTicks) *
                                                              std::min(gap, mind.kind.sight_range) /
                                                              std::max(1, mind.kind.sight_range);
  const bool sure = is_hunting(brain) || gap <= kSureAtOnceWithin || is_disguised(brain, mind.kind);
  const int gain =
      sure ? kFullSuspicion : (kFullSuspicion + ticks_to_be_sure - 1) / ticks_to_be_sure;
  brain.suspicion = std::min(kFullSuspicion, brain.suspicion + gain);
  if (brain.suspicion < kWorthALookSuspicion) return;
  const int heading = sighting.velocity.x != 0 ? sign(sighting.velocity.x) : brain.lead.heading;
  brain.lead = {sighting.feet, heading, mind.tick, Source::sight, sighting.of};
  brain.on_trail = false;
  if (brain.suspicion == kFullSuspicion && brain.mode != Mode::chase) mind.enter(Mode::chase);
}

void hear(const Mind& mind, const Noise& noise) {
  Brain& brain = mind.brain;
  const bool same_quarry =
      is_hunting(brain) && within(noise.at, brain.lead.feet, kSameQuarryWithin);
  const bool homes_in = mind.kind.sight_range == 0 && !mind.kind.feels_strokes &&
                        within(noise.at, mind.body.feet, kBlindChaseWithin);
  const int heading = same_quarry ? sign(noise.at.x - brain.lead.feet.x) : 0;
  brain.lead = {noise.at, heading, mind.tick, Source::noise, noise.by};
  brain.on_trail = false;
  if (homes_in || (same_quarry && brain.mode == Mode::chase)) {
    if (brain.mode != Mode::chase) mind.enter(Mode::chase);
  } else {
    mind.enter(is_hunting(brain) ? Mode::search : Mode::investigate);
  }
}

void heed(const Mind& mind, const Call& call) {
  Brain& brain = mind.brain;
  if (mind.kind.roaming != Roaming::hunts || mind.kind.flees) return;
  // A searcher's news is worth acting on only while its own search has some way to run.
  const bool stale = mind.tick - call.lead.tick > mind.kind.search_ticks / 2;
  const bool is_news = call.lead.tick > brain.lead.tick || brain.lead.source == Source::hunch;
  if (call.lead.source != Source::hunch && is_news && !stale) {
    brain.lead = call.lead;
    brain.lead.told_by = ActorId::enemy(call.caller);
    // Only a player who has just been seen is worth running at.
    const bool in_sight = call.lead.source == Source::sight && mind.lead_age() < kFreshCallTicks;
    const Mode mode = in_sight ? Mode::chase : Mode::search;
    if (mode != brain.mode || mode == Mode::search) mind.enter(mode);
  }
  const bool caller_is_nearer = squared_length(call.from - brain.lead.feet) <
                                squared_length(mind.body.feet - brain.lead.feet);
  if (brain.mode == Mode::chase && call.in_pursuit && caller_is_nearer) brain.pursuer = call.from;
  // A pack takes turns to call.
  if (call.claims || caller_is_nearer)
    brain.next_call_tick = std::max(brain.next_call_tick, mind.tick + kCallTurnTicks);
  if (is_hunting(brain)) share_search(mind, call);
}

bool trail_crosses_itself(const std::vector<Footprint>& prints) {
  return std::ranges::any_of(prints, [&](const Footprint& later) {
    return std::ranges::any_of(prints, [&](const Footprint& earlier) {
      return later.facing != earlier.facing && later.tick - earlier.tick > kCrossingAgeTicks &&
             within(later.feet, earlier.feet, kCrossingWithin);
    });
  });
}

void sniff(const Mind& mind) {
  Brain& brain = mind.brain;
  const std::vector<Footprint>& prints = mind.percepts.footprints;
  const Footprint& newest = prints.back();
  if (newest.tick <= brain.trail_tick || brain.mode == Mode::chase) return;
  if (trail_crosses_itself(prints)) {
    // It cannot tell which way the player went, and trusts nothing laid before now.
    brain.trail_tick = mind.tick;
    brain.on_trail = false;
    brain.lead = {mind.body.feet, 0, mind.tick - mind.kind.search_ticks / 2, Source::hunch};
    mind.enter(Mode::search);
    return;
  }
  brain.trail_tick = newest.tick;
  brain.on_trail = true;
  brain.lead = {newest.feet, newest.facing, mind.tick, Source::footprint, newest.of};
  mind.enter(Mode::investigate);
}

}  // namespace

void notice(const Mind& mind) {
  Brain& brain = mind.brain;
  const Percepts& percepts = mind.percepts;
  if (percepts.sighting) {
    see(mind, *percepts.sighting);
  } else {
    const bool glimpsed = brain.suspicion >= kWorthALookSuspicion && mind.lead_age() == 1;
    if (glimpsed && !is_hunting(brain)) mind.enter(Mode::investigate);
    if (brain.mode != Mode::chase) brain.suspicion = std::max(0, brain.suspicion - 1);
    if (!percepts.footprints.empty()) sniff(mind);
    if (percepts.noise) hear(mind, *percepts.noise);
  }
  for (const Call* call : percepts.calls) heed(mind, *call);
}

}  // namespace hollowrun::ai
