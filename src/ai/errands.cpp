#include <algorithm>

#include "mind.hpp"

// A hunter's own business: what it fears, fights, eats and follows, and what its hands put right.
namespace hollowrun::ai {
namespace {

using Purpose = Errand::Aim;
using level::ContraptionKind;

constexpr int kFrightTicks = seconds(1.2);
constexpr int kFrightRange = tiles(4.5);
constexpr int kFireFrightRange = tiles(2.5);
constexpr int kFlightDistance = tiles(7);
constexpr int kFleeingPlaces = 7;
constexpr int kAppetiteTicks = seconds(3);
constexpr int kRageTicks = seconds(1);
constexpr int kFightWithin = tiles(2);
constexpr int kChoreTicks = seconds(6);
constexpr int kFumblingTicks = seconds(4);  // With its keys, so that a gate is worth racing it for.
constexpr int kChoreRange = tiles(16);
constexpr int kFollowingGap = tiles(5.5);
constexpr int kBiteOfFoodWithin = tiles(1.1);

std::optional<Vec> cause_of_fright(const Mind& mind) {
  const std::optional<Neighbour>& neighbour = mind.percepts.neighbour;
  if (neighbour && neighbour->relation == Relation::fears &&
      within(neighbour->feet, mind.body.feet, kFrightRange))
    return neighbour->feet;
  for (const physics::Haze& haze : mind.percepts.hazes) {
    if (mind.kind.shuns_fire && !haze.is_smoke && within(haze.at, mind.body.feet, kFireFrightRange))
      return haze.at;
  }
  return std::nullopt;
}

/// A lamp to light, or a lever on its own side of a gate that is down.
std::optional<Vec> find_chore(const Mind& mind) {
  const std::vector<level::Contraption>& contraptions = mind.habitat.layout.contraptions();
  const Vec feet = mind.body.feet;
  for (const physics::Change& change : mind.brain.known_changes) {
    const level::Contraption& changed = contraptions[change.contraption];
    const Vec at = centre_of(changed.at());
    if (!within(at, feet, kChoreRange)) continue;
    if (changed.kind == ContraptionKind::lamp && mind.brain.mode != Mode::chase) return at;
    if (changed.kind != ContraptionKind::gate || !mind.brain.follower.waiting() ||
        (mind.kind.springs_traps && mind.tick < change.since_tick + kFumblingTicks))
      continue;
    for (const level::Contraption& lever : contraptions) {
      const Vec handle = centre_of(lever.at());
      if (lever.kind == ContraptionKind::lever && lever.name == changed.name &&
          sign(handle.x - at.x) == sign(feet.x - at.x) && within(handle, feet, kChoreRange))
        return handle;
    }
  }
  return std::nullopt;
}

std::optional<Errand> new_errand(const Mind& mind) {
  const Brain& brain = mind.brain;
  if (const std::optional<Vec> cause = cause_of_fright(mind))
    return Errand{Purpose::flee, *cause, mind.tick + kFrightTicks};
  if (is_fleeing(brain)) return std::nullopt;
  const std::optional<Neighbour>& neighbour = mind.percepts.neighbour;
  if (neighbour && neighbour->relation == Relation::fights)
    return Errand{Purpose::fight, neighbour->feet, mind.tick + kRageTicks};
  if (mind.kind.hands && !brain.errand) {
    if (const std::optional<Vec> chore = find_chore(mind))
      return Errand{Purpose::work, *chore, mind.tick + kChoreTicks};
  }
  if (!brain.errand) {
    if (const std::optional<Errand> trick = think_of_trick(mind)) return trick;
  }
  if (!neighbour || brain.mode == Mode::chase) return std::nullopt;
  if (neighbour->relation == Relation::eats)
    return Errand{Purpose::eat, neighbour->feet, mind.tick + kAppetiteTicks};
  const bool is_idle = brain.mode == Mode::patrol && brain.patrol_tiles == 0;
  if (neighbour->relation == Relation::follows && is_idle)
    return Errand{Purpose::follow, neighbour->feet, mind.tick + kAppetiteTicks};
  return std::nullopt;
}

physics::Buttons flee(const Mind& mind, Vec cause) {
  const int away = mind.body.feet.x < cause.x ? -1 : 1;
  const nav::PlaceId here = mind.here();
  if (mind.on_beat() && here != nav::kNowhere) {
    const nav::Floor& floor = mind.places().floor_of(here);
    if (mind.kind.tuning.flies) {
      mind.head_for(mind.body.feet + Vec{away * kFlightDistance, 0});
    } else {
      mind.brain.follower.head_for(
          std::clamp(here + away * kFleeingPlaces, floor.first, floor.last));
    }
  }
  return mind.travel();
}

physics::Buttons carry_out(const Mind& mind, Errand& errand) {
  if (errand.aim == Purpose::flee) return flee(mind, errand.at);
  if (errand.aim == Purpose::snare)
    return mind.face(mind.body.facing).with(physics::Button::up, mind.tick == errand.until_tick);
  const Vec gap = errand.at - mind.body.feet;
  if (errand.aim == Purpose::follow && within(gap, {}, kFollowingGap))
    return mind.face(sign(gap.x));
  if (mind.on_beat()) mind.head_for(errand.at);
  const physics::Buttons buttons = mind.travel();
  if (errand.aim == Purpose::eat)
    return buttons.with(physics::Button::up, within(gap, {}, kBiteOfFoodWithin));
  if (errand.aim == Purpose::fight)
    return buttons.with(physics::Button::up, within(gap, {}, kFightWithin));
  const bool is_there = errand.aim == Purpose::work && mind.brain.follower.arrived() &&
                        magnitude(gap.x) < kUnitsPerTile;
  if (is_there) errand.until_tick = mind.tick;
  return buttons.with(physics::Button::up, is_there);
}

}  // namespace

std::optional<physics::Buttons> run_errand(const Mind& mind) {
  Brain& brain = mind.brain;
  if (mind.kind.roaming != Roaming::hunts || is_disguised(brain, mind.kind)) return std::nullopt;
  if (brain.errand) {
    const bool is_idle_business = brain.errand->aim == Purpose::eat ||
                                  brain.errand->aim == Purpose::follow ||
                                  brain.errand->aim == Purpose::snare;
    if (mind.tick > brain.errand->until_tick || (is_idle_business && brain.mode == Mode::chase))
      brain.errand.reset();
    brain.has_plan = false;
  }
  if (const std::optional<Errand> errand = new_errand(mind)) brain.errand = errand;
  if (!brain.errand) return std::nullopt;
  const physics::Buttons buttons = carry_out(mind, *brain.errand);
  brain.has_plan = false;
  return buttons;
}

}  // namespace hollowrun::ai
