#include "hollowrun/nav/audition.hpp"

#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {
namespace {

// A fumble starts a move this far out, and already moving: two ticks' worth at a full run.
constexpr int kFumbleTicks = 4;
constexpr int kRunUpFumble = tiles(0.3);
constexpr int kSkimTicks = 3;
constexpr int kMostSlotsFumbled = 3;

bool in_window(Window window, int slot) { return (window >> (slot % kSlots) & 1) != 0; }

int average_wait_ticks(Window window) {
  int total_slots = 0;
  for (int slot = 0; slot < kSlots; ++slot) {
    for (int later = slot; !in_window(window, later); ++later) ++total_slots;
  }
  return total_slots * kSlotTicks / kSlots;
}

/// Whether a trap ever strikes someone who rides in the middle of this mover.
bool is_carried_into_harm(PlaceId mover, Stage stage) {
  for (stage.terrain.tick = 0; stage.terrain.tick < level::kCycleTicks; ++stage.terrain.tick) {
    if (harm_at(feet_at(mover, stage), stage.tuning, stage.terrain) == physics::Harm::trap)
      return true;
  }
  return false;
}

}  // namespace

Audition::Audition(const Attempt& attempt, const Places& places, const physics::Tuning& tuning,
                   const physics::Layout& layout)
    : attempt_(attempt),
      stage_{places,
             tuning,
             {.layout = &layout,
              .open_doors = attempt.doors_shut ? 0 : level::kEveryDoor,
              .clockwork_runs = false}},
      rides_(attempt.mover_floor != kNowhere || places[attempt.from].footing == Footing::mover) {
  if (!rides_) {
    first_ = play(stage_, 0);
    return;
  }
  // With a mover at either end, a move lands where it was meant to only at some moments.
  for (int slot = 0; slot < kSlots && first_.landing == kNowhere; ++slot) {
    if (!in_window(attempt.slots, slot)) continue;
    const Rehearsal result = play(stage_at(slot), 0);
    if (result.landing == kNowhere || result.landing == attempt.from) continue;
    const bool as_aimed = attempt.mover_floor != kNowhere
                              ? lands(result, attempt.mover_floor)
                              : magnitude(result.body.feet.x - attempt.move.aim_x) < tiles(1.5);
    if (as_aimed) first_ = result;
  }
}

FloorId Audition::landing_floor() const {
  const bool arrived = first_.landing != kNowhere && (!attempt_.prize || first_.touched_prize);
  return arrived ? stage_.places[first_.landing].floor : kNowhere;
}

Stage Audition::stage_at(int slot) const {
  Stage stage = stage_;
  stage.terrain.clockwork_runs = true;
  stage.terrain.tick = slot * kSlotTicks;
  return stage;
}

Rehearsal Audition::play_from(const physics::Body& body, const Move& move,
                              const Stage& stage) const {
  Rehearsal result = rehearse(body, move, stage, attempt_.prize.value_or(Box{}), attempt_.lowest_y);
  extent_ = extent_.joined(result.extent);
  return result;
}

Rehearsal Audition::play(const Stage& stage, int fumble) const {
  physics::Body body = body_at(attempt_.from, stage);
  if (fumble == 0) return play_from(body, attempt_.move, stage);

  physics::Tuning strict = stage.tuning;
  strict.coyote_ticks = 0;
  Stage late{stage.places, strict, stage.terrain};
  Move move = attempt_.move;
  if (fumble > 0 || move.glides) move.dawdle_ticks = kFumbleTicks;
  if (move.launch == Move::Launch::run_up) {
    move.via_x += fumble * kRunUpFumble;
    return play_from(body, move, late);
  }
  const bool on_vine = body.stance == physics::Stance::climbing;
  const auto buttons = physics::Buttons::toward(on_vine ? 0 : fumble, on_vine ? fumble : 0);
  for (int tick = 0; tick < kFumbleTicks; ++tick) {
    ++late.terrain.tick;
    step(body, buttons, strict, late.terrain);
  }
  // Someone who presses early is short of the spot, not running away from it.
  if (fumble != move.direction) body.velocity.x = 0;
  return play_from(body, move, late);
}

bool Audition::lands(const Rehearsal& rehearsal, FloorId floor) const {
  return rehearsal.landing != kNowhere && stage_.places[rehearsal.landing].floor == floor &&
         (!attempt_.prize || rehearsal.touched_prize);
}

bool Audition::works(const Stage& stage, int fumble) const {
  const Rehearsal result = play(stage, fumble);
  // A late kick may come out on the chimney's other side.
  const bool gets_up = fumble != 0 && first_.uses.kick && !attempt_.prize &&
                       result.landing != kNowhere &&
                       result.body.feet.y <= first_.body.feet.y + kUnitsPerTile;
  return (gets_up || lands(result, landing_floor())) && can_stop_after(result, stage);
}

bool Audition::works_in(int slot) const {
  const Stage stage = stage_at(slot);
  const auto meets_deck = [&](const Exposure& exposure) {
    return might_meet_deck(exposure, stage);
  };
  if (rides_ || std::ranges::any_of(first_.on_tracks, meets_deck)) return works(stage, 0);
  // Traps do not push, so the path is the same whenever it starts.
  const bool unhurt = std::ranges::none_of(first_.in_lanes, [&](const Exposure& exposure) {
    physics::Terrain then = stage.terrain;
    then.tick += exposure.tick;
    return harm_at(exposure.feet, stage.tuning, then) != physics::Harm::none;
  });
  return unhurt && can_stop_after(first_, stage);
}

bool Audition::forgives(const Stage& stage) const {
  // Skimming over a narrow gap onto a platform comes off only when the ticks happen to fall right.
  const bool skims = first_.air_ticks > 0 && first_.air_ticks <= kSkimTicks;
  if (skims && !is_rock(stage.terrain.tile(tile_of(stage.places[first_.landing].feet))))
    return false;
  // Otherwise only a jump has a moment to get wrong, and only a prize can be missed by a hair.
  const Move::Launch launch = attempt_.move.launch;
  if (launch != Move::Launch::jump && launch != Move::Launch::run_up && !attempt_.prize)
    return true;
  // A glide is only ever too short.
  if (attempt_.move.glides) return works(stage, -attempt_.move.direction);
  return works(stage, 1) && works(stage, -1);
}

/// The leap was tried with every door open, and only its flight records which it needs so.
bool Audition::stops_by_shut_doors() const {
  if (attempt_.doors_shut ||
      !stage_.terrain.layout->square(stage_.places[first_.landing].tile()).near_door)
    return true;
  Stage shut = stage_;
  shut.terrain.open_doors = first_.doors_touched;
  return can_stop_after(first_, shut);
}

bool Audition::can_wait_for(Window window) const {
  const Place start = stage_.places[attempt_.from];
  const physics::Layout& layout = *stage_.terrain.layout;
  if (start.footing == Footing::mover) return !is_carried_into_harm(attempt_.from, stage_at(0));
  const bool boards = stage_.places[first_.landing].footing == Footing::mover;
  return (window == kAlways || !crumbles(start, layout)) &&
         (boards || !is_scooped_up(start, stage_.tuning, layout));
}

std::optional<Edge> Audition::edge() const {
  if (landing_floor() == kNowhere) return std::nullopt;
  Edge edge{.from = attempt_.from,
            .to = first_.landing,
            .ticks = first_.ticks,
            .runs = first_.ran,
            .uses = first_.uses,
            .move = attempt_.move};
  (attempt_.doors_shut ? edge.needs_shut : edge.needs_open) = first_.doors_touched;
  if (!rides_ && !first_.met_clockwork()) {
    if (!can_stop_after(first_, stage_)) return std::nullopt;
    edge.easy = forgives(stage_) && stops_by_shut_doors();
    return edge;
  }
  edge.window = 0;
  for (int slot = 0; slot < kSlots; ++slot) {
    if (in_window(attempt_.slots, slot) && works_in(slot)) edge.window |= 1U << slot;
  }
  if (edge.window == 0) return std::nullopt;
  edge.ticks += average_wait_ticks(edge.window);
  edge.easy = false;
  if (!can_wait_for(edge.window)) return edge;
  for (int slot = 0, tries = 0; slot < kSlots && tries < kMostSlotsFumbled && !edge.easy; ++slot) {
    if (!in_window(edge.window, slot) || !in_window(edge.window, slot + 1)) continue;
    edge.easy = forgives(stage_at(slot));
    ++tries;
  }
  return edge;
}

}  // namespace hollowrun::nav
