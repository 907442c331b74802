#include <algorithm>

#include "mind.hpp"

// Some hunters use the terrain too.
namespace hollowrun::ai {
namespace {

using level::Contraption;
using level::ContraptionKind;

constexpr int kSettingTicks = seconds(0.7);
constexpr int kBetweenSnaresTicks = seconds(2.5);
constexpr int kBetweenIdleSnaresTicks = seconds(14);
constexpr int kTrickRange = tiles(10);
constexpr int kPennedWithin = tiles(18);
constexpr int kBetweenTricksTicks = seconds(10);
constexpr int kForeseenTiles = 2;

/// On the player's trail, where it lost them, and now and then on its rounds.
std::optional<Errand> set_snare(const Mind& mind) {
  Brain& brain = mind.brain;
  const bool is_hunting = brain.on_trail || brain.mode == Mode::search;
  const bool has_room = mind.body.stance == physics::Stance::grounded &&
                        !brain.follower.leaping() &&
                        !mind.habitat.layout.square(tile_of_feet(mind.body.feet)).near_clockwork;
  if (!has_room || (!is_hunting && brain.mode != Mode::patrol)) return std::nullopt;
  const int rest = is_hunting ? kBetweenSnaresTicks : kBetweenIdleSnaresTicks;
  if (mind.tick < brain.last_trick_tick + rest) return std::nullopt;
  brain.last_trick_tick = mind.tick;
  return Errand{Errand::Aim::snare, mind.body.feet, mind.tick + kSettingTicks};
}

/// It would strike the quarry, or shut them in with the hunter.
bool would_foil(const Contraption& trap, const Mind& mind) {
  const Lead& lead = mind.brain.lead;
  const Vec middle = box_of(trap.area).centre();
  if (trap.kind == ContraptionKind::gate) {
    return sign(lead.feet.x - middle.x) == sign(mind.body.feet.x - middle.x) &&
           within(lead.feet, middle, kPennedWithin);
  }
  return !design_of(trap.kind).controls && danger_of(trap, mind.habitat.layout)
                                               .grown(kForeseenTiles)
                                               .contains(tile_of_feet(lead.feet));
}

bool is_worth_working(const Contraption& handle, const Mind& mind) {
  if (handle.kind == ContraptionKind::bell) return true;
  // It does not run past its quarry to get there.
  const Vec at = centre_of(handle.at());
  if (distance(at, mind.body.feet) > distance(at, mind.brain.lead.feet)) return false;
  const std::vector<Contraption>& all = mind.habitat.layout.contraptions();
  for (int index = 0; handle.kind == ContraptionKind::lever && index < std::ssize(all); ++index) {
    if (all[index].name == handle.name && !mind.bearings.terrain.has_changed(index) &&
        would_foil(all[index], mind))
      return true;
  }
  return false;
}

std::optional<Errand> spring_trap(const Mind& mind) {
  Brain& brain = mind.brain;
  if (brain.mode != Mode::chase || !mind.percepts.sighting || !mind.on_beat() ||
      mind.tick < brain.last_trick_tick + kBetweenTricksTicks)
    return std::nullopt;
  const Vec eye = middle_of(mind.body, mind.kind.tuning);
  std::optional<Vec> nearest;
  for (const Contraption& handle : mind.habitat.layout.contraptions()) {
    const Vec at = centre_of(handle.at());
    if (within(at, eye, nearest ? distance(*nearest, eye) : kTrickRange) &&
        is_worth_working(handle, mind) && sense::clear_line(eye, at, mind.bearings.terrain))
      nearest = at;
  }
  if (!nearest) return std::nullopt;
  brain.last_trick_tick = mind.tick;
  return Errand{Errand::Aim::work, *nearest, mind.tick + kTrickTicks};
}

}  // namespace

std::optional<Errand> think_of_trick(const Mind& mind) {
  if (mind.kind.sets_snares) return set_snare(mind);
  return mind.kind.springs_traps ? spring_trap(mind) : std::nullopt;
}

}  // namespace hollowrun::ai
