#include "hollowrun/ai/brain.hpp"

#include <algorithm>
#include <array>

#include "mind.hpp"

namespace hollowrun::ai {
namespace {

constexpr int kChaseCallTicks = seconds(1);
constexpr int kSearchCallTicks = seconds(2.5);
constexpr int kFirstLookTicks = 24;

physics::Buttons act(const Mind& mind) {
  const Brain& brain = mind.brain;
  const bool making_sure = brain.mode != Mode::chase && mind.percepts.sighting;
  if (making_sure && mind.kind.roaming != Roaming::paces) {
    mind.brain.has_plan = false;
    return mind.face(sign(mind.percepts.sighting->feet.x - mind.body.feet.x));
  }
  if (leaps_boulder(mind)) return physics::Buttons{}.with(physics::Button::jump);
  if (const std::optional<physics::Buttons> buttons = run_errand(mind)) return *buttons;
  if (const std::optional<physics::Buttons> buttons = check_bush(mind)) return *buttons;
  switch (brain.mode) {
    case Mode::patrol: return patrol(mind);
    case Mode::investigate: return investigate(mind);
    case Mode::chase: return chase(mind);
    case Mode::search: return search(mind);
    case Mode::go_home: break;
  }
  return go_home(mind);
}

bool wants_to_call(const Mind& mind) {
  Brain& brain = mind.brain;
  if (!mind.kind.calls || mind.kind.attack.calls || mind.tick < brain.next_call_tick ||
      !mind.on_beat())
    return false;
  const bool has_news = brain.mode == Mode::chase && mind.percepts.sighting;
  const bool has_claim = brain.mode == Mode::search && brain.sought_spot >= 0;
  if (!has_news && !has_claim) return false;
  brain.next_call_tick = mind.tick + (has_news ? kChaseCallTicks : kSearchCallTicks);
  return true;
}

}  // namespace

std::string_view name_of(Mode mode) {
  constexpr std::array<std::string_view, 5> kNames{"patrol", "investigate", "chase", "search",
                                                   "return"};
  return kNames.at(static_cast<std::size_t>(mode));
}

Brain make_brain(std::string_view level_seed, int index, Vec home, int facing) {
  return {.index = index,
          .random = Random(level_seed, "brain", index),
          .home = home,
          .home_facing = facing,
          .linger_ticks = kFirstLookTicks};
}

physics::Buttons think(Brain& brain, const Percepts& percepts, const Habitat& habitat) {
  brain.known_open_doors |= percepts.open_doors;
  remember_changes(brain, percepts, habitat.layout);
  if (habitat.kind.roaming == Roaming::hunts) take_lessons(brain, percepts);
  const std::vector<physics::Change> changes = changes_heeded(brain, habitat);
  const std::vector<TileRect> avoided = places_avoided(brain, percepts, habitat);
  const physics::Terrain remembered{.layout = &habitat.layout,
                                    .tick = percepts.tick - 1,
                                    .open_doors = brain.known_open_doors,
                                    .crumbles = percepts.crumbles,
                                    .traps_strike = !is_reckless(brain, habitat.kind),
                                    .changes = changes,
                                    .hazes = percepts.hazes};
  const Mind mind{brain,
                  percepts,
                  habitat,
                  habitat.kind,
                  percepts.self,
                  percepts.tick,
                  {habitat.router, remembered, false, avoided}};
  if (habitat.kind.flees) {
    if (const std::optional<physics::Buttons> buttons = take_flight(mind)) return *buttons;
  }
  if (habitat.kind.roaming != Roaming::paces) notice(mind);
  const std::optional<physics::Buttons> strike = attack(mind);
  const physics::Buttons buttons = strike ? *strike : act(mind);
  return buttons.with(physics::Button::whistle, wants_to_call(mind));
}

void come_round(Brain& brain, Vec feet, int tick, const Kind& kind) {
  brain.follower = {};
  brain.errand.reset();
  brain.has_plan = false;
  brain.linger_ticks = 0;
  brain.sought_spot = -1;
  if (kind.roaming == Roaming::paces) return;
  brain.mode = Mode::search;
  brain.lead = {.feet = feet, .tick = tick, .source = Lead::Source::hunch};
}

void wake(Brain& brain, const Noise& toll, int tick) {
  brain.mode = Mode::investigate;
  brain.lead = {toll.at, 0, tick, Lead::Source::noise, toll.by};
  brain.linger_ticks = 0;
  brain.on_trail = true;  // So it searches when it gets there.
}

sense::Eye eye_of(const Brain& brain, const physics::Body& body, const Kind& kind) {
  return {{body.feet.x, body.feet.y - height_of(body, kind.tuning) * 3 / 4},
          body.facing,
          is_disguised(brain, kind) ? 0 : kind.sight_range,
          kind.watchful || brain.mode == Mode::chase || brain.mode == Mode::search,
          std::max(kind.dark_sight_range, sense::kPitchDarkSight)};
}

Call call_of(const Brain& brain, const physics::Body& body, const Kind& kind) {
  Call call{
      brain.index, body.feet, brain.lead,
      brain.mode == Mode::chase && kind.roaming == Roaming::hunts && brain.flank == nav::kNowhere};
  if (brain.mode == Mode::search && brain.sought_spot >= 0) {
    call.claims = brain.belief.spots()[brain.sought_spot].feet;
    for (const Belief::Spot& spot : brain.belief.spots()) {
      if (spot.weight == 0) call.empty_places.push_back(spot.place);
    }
  }
  return call;
}

Thoughts thoughts_of(const Brain& brain, const physics::Body& body, int tick,
                     const Habitat& habitat) {
  Thoughts thoughts{.route = brain.follower.way_ahead(body, habitat.router)};
  if (brain.mode == Mode::patrol || brain.mode == Mode::go_home) return thoughts;
  thoughts.quarry = call_of(brain, body, habitat.kind).claims.value_or(brain.lead.feet);
  thoughts.belief = brain.belief.guesses(tick);
  return thoughts;
}

}  // namespace hollowrun::ai
