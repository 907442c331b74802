#include "performer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "lookout.hpp"
#include "lure.hpp"

namespace hollowrun::bots {
namespace {

using physics::Button;
using physics::Buttons;
using Verb = Act::Verb;

constexpr int kEarshotTiles = 10;  // Of a hard landing, and a little more.
constexpr int kPounceOnCarrierWithin = tiles(4.5);
constexpr int kJumpForKeyWithin = tiles(2.5);
constexpr int kHighestJump = tiles(4.5);

bool comes_into(const Act& lurk, const sim::State& state, const sim::World& world) {
  return std::ranges::any_of(state.enemies, [&](const sim::Enemy& enemy) {
    const Vec feet = enemy.body.feet + Vec{enemy.body.velocity.x * lurk.lead_ticks, 0};
    return !enemy.is_finished() && box_round(feet, 1).overlaps(lurk.zone) &&
           world.kind_of(enemy.id.index).roaming != ai::Roaming::paces;
  });
}

}  // namespace

Performer::Performer(Role& role) : role_(&role) {
  if (role.seat == 0 && role.atlas.needs_changes())
    wayfarer_ = std::make_shared<const proof::Wayfarer>(role.world);
}

void Performer::amend(int tick, Plan acts) {
  // A cue of 0 means none, so they count from 1.
  const int cue_tick = tick + 1;
  plan_.erase(std::ranges::find_if(plan_, [&](const Act& act) { return act.cue_tick >= cue_tick; }),
              plan_.end());
  if (acts.empty()) acts.emplace_back();
  acts.front().cue_tick = cue_tick;
  plan_.insert(plan_.end(), acts.begin(), acts.end());
}

void Performer::start_afresh() {
  plan_.clear();
  act_ticks_ = 0;
  follower_ = wayfarers_follower_ = {};
}

nav::Bearings Performer::bearings_in(const sim::State& state) const {
  nav::Bearings bearings = role_->bearings_in(state);
  bearings.easy_only = !daring_;
  return bearings;
}

const sim::StrayKey* Performer::wanted_stray(const sim::State& state) const {
  if (goal_.errand == nullptr) return nullptr;
  const auto key = std::ranges::find_if(state.stray_keys, [&](const sim::StrayKey& stray) {
    return level::key_bit(stray.colour) == goal_.errand->key &&
           stray.phase != sim::StrayKey::Phase::returning;
  });
  return key == state.stray_keys.end() ? nullptr : &*key;
}

nav::PlaceId Performer::destination(const sim::State& state) const {
  std::optional<Vec> draw;
  if (const sim::StrayKey* key = wanted_stray(state)) draw = key->at;
  if (goal_.errand != nullptr && goal_.errand->key == 0) draw = bait_for_boss(state, role_->world);
  const nav::PlaceId place = draw ? role_->places().near(*draw) : nav::kNowhere;
  return place != nav::kNowhere ? place : goal_.place;
}

void Performer::take_cue(int tick) {
  const auto due = std::find_if(plan_.rbegin(), plan_.rend(), [&](const Act& act) {
    return act.cue_tick != 0 && act.cue_tick <= tick + 1;
  });
  if (due == plan_.rend()) return;
  due->cue_tick = 0;
  plan_.erase(plan_.begin(), std::prev(due.base()));
  act_ticks_ = 0;
}

bool Performer::is_over(const Act& act, const sim::State& state) const {
  if (act_ticks_ >= act.ticks) return true;
  if (act.verb == Verb::go) return act_ticks_ > 0 && follower_.arrived() && !follower_.leaping();
  return act.verb == Verb::lurk && comes_into(act, state, role_->world);
}

/// Brings its place, its goal and its plan up to date.
void Performer::keep_up(const sim::State& state) {
  const nav::PlaceId here = role_->places().under(role_->player_in(state).body, state.open_doors);
  if (here != nav::kNowhere) place_ = here;
  if (std::exchange(goal_keys_, state.keys) != state.keys) goal_ = {};
  if (const level::KeySet lost = keys_won(state, role_->world.level()) & ~state.keys; lost != 0) {
    const proof::Errand* errand = role_->atlas.errand_for(lost);
    if (errand != nullptr) goal_ = {errand->edge.from, errand};
  }
  if (role_->temper.knows_level && goal_.errand == nullptr && place_ != nav::kNowhere) {
    if (const proof::Errand* errand = role_->atlas.errand_from(place_, state.keys))
      goal_ = {errand->edge.from, errand};
  }
  take_cue(state.tick);
  while (!plan_.empty() && plan_.front().cue_tick == 0 && is_over(plan_.front(), state)) {
    const bool in_vain = plan_.front().verb == Verb::lurk && act_ticks_ >= plan_.front().ticks;
    const auto is_cued = [](const Act& act) { return act.cue_tick != 0; };
    plan_.erase(plan_.begin(), in_vain ? std::ranges::find_if(plan_, is_cued) : plan_.begin() + 1);
    act_ticks_ = 0;
  }
}

/// Onto a carrier that faces it, or up to a key that it cannot walk into.
void Performer::jump_for(const sim::StrayKey& key, const sim::State& state,
                         const nav::Bearings& bearings) {
  const physics::Body& body = role_->player_in(state).body;
  if (follower_.leaping() || body.stance != physics::Stance::grounded) return;
  const Vec gap = key.at - body.feet;
  if (gap.y > kUnitsPerTile || gap.y < -kHighestJump) return;
  bool jumps = -gap.y > 2 * kUnitsPerTile && magnitude(gap.x) < kJumpForKeyWithin;
  if (key.phase == sim::StrayKey::Phase::carried) {
    const sim::Enemy& carrier = state.enemies[key.carrier.index];
    const ai::Kind& kind = role_->world.kind_of(key.carrier.index);
    const bool is_in_the_way = kind.plates > 0
                                   ? !has_learned(carrier.brain, ai::Lesson::Topic::stomps)
                                   : !kind.flees && carrier.body.facing * gap.x < 0;
    jumps |= carrier.is_up() && is_in_the_way && magnitude(gap.x) < kPounceOnCarrierWithin;
  }
  if (!jumps) return;
  const nav::Move move{.launch = nav::Move::Launch::jump,
                       .direction = static_cast<std::int8_t>(gap.x < 0 ? -1 : 1),
                       .jump_ticks = nav::Move::kFullJumpTicks,
                       .aim_x = key.at.x};
  if (rehearse(body, move, bearings.stage()).landing != nav::kNowhere)
    follower_.perform(move, body, bearings.stage());
}

void Performer::make_for_goal(const sim::State& state, const nav::Bearings& bearings) {
  if (follower_.leaping()) return;
  const nav::PlaceId place = destination(state);
  const sim::StrayKey* stray = wanted_stray(state);
  if (goal_.errand == nullptr || place != goal_.place || goal_.errand->edge.is_plain() ||
      stray != nullptr) {
    follower_.head_for(place);
  } else if (follower_.goal() != place || follower_.arrived()) {
    follower_.fetch(goal_.errand->edge, goal_.errand->prize);
  }
  if (stray != nullptr) jump_for(*stray, state, bearings);
}

bool Performer::sneaks(Gait gait, const sim::State& state) const {
  const physics::Body& body = role_->player_in(state).body;
  if (role_->lack == Bot::Lack::sneaking) return false;
  // A touch of it in the air, or between leaps, sends captives to ground.
  if (role_->temper.tries > 0 && is_captive_in_danger(state, role_->world) &&
      (body.stance == physics::Stance::airborne || !follower_.leaping()) &&
      state.tick % kGlanceTicks == 0)
    return true;
  if (gait == Gait::run) return false;
  // In the air it only softens the landing; on the ground it would spoil a take-off.
  if (body.stance == physics::Stance::airborne) return gait == Gait::sneak || role_->temper.sneaks;
  if (follower_.leaping() || wayfarers_follower_.leaping()) return false;
  if (gait == Gait::sneak) return true;
  const physics::Layout& layout = role_->world.layout();
  if (!role_->temper.sneaks || is_pressed(state) || body.stance == physics::Stance::swimming ||
      layout.square(tile_of_feet(body.feet)).near_clockwork ||
      (place_ != nav::kNowhere && crumbles(role_->places()[place_], layout)))
    return false;
  bool overheard = false;
  for (const sim::Enemy& enemy : state.enemies) {
    if (!enemy.is_up()) continue;
    const ai::Kind& kind = role_->world.kind_of(enemy.id.index);
    if (kind.flees && is_fleeing(enemy.brain)) return false;
    if (!within(enemy.body.feet, body.feet, to_units(kEarshotTiles) * kind.hearing_percent / 100))
      continue;
    if (is_chasing(enemy) && kind.sight_range > 0) return false;
    overheard = true;
  }
  return overheard;
}

Buttons Performer::follow_wayfarer(const sim::State& state) {
  // Copies of the performer share the old one.
  const auto wayfarer = std::make_shared<proof::Wayfarer>(*wayfarer_);
  wayfarer_ = wayfarer;
  return wayfarer->play(wayfarers_follower_, state);
}

Buttons Performer::perform(const Act& act, const sim::State& state) {
  if (wayfarer_) {
    if (act.verb == Verb::carry_on && goal_.place == nav::kNowhere && !follower_.leaping())
      return follow_wayfarer(state);
    wayfarers_follower_ = {};
  }
  const physics::Body& body = role_->player_in(state).body;
  const nav::Bearings bearings = bearings_in(state);
  switch (act.verb) {
    case Verb::carry_on: make_for_goal(state, bearings); break;
    case Verb::go: follower_.head_for(act.place); break;
    case Verb::leap: follower_.perform(act.move, body, bearings.stage()); break;
    case Verb::stay:
    case Verb::lurk: follower_.halt(); break;
    case Verb::press:
      if (!follower_.leaping()) return act.buttons;
      // It keeps its jump going, and steers as it is told.
      return act.buttons.with(Button::jump, follower_.follow(body, bearings).has(Button::jump));
  }
  return follower_.follow(body, bearings);
}

Buttons Performer::play(const sim::State& state) {
  if (!role_->player_in(state).is_up()) follower_ = wayfarers_follower_ = {};
  keep_up(state);
  const bool acts = !plan_.empty() && plan_.front().cue_tick == 0;
  const Act act = acts ? plan_.front() : Act{};
  act_ticks_ += static_cast<int>(acts);
  const Buttons buttons = perform(act, state);
  return buttons.with(Button::sneak, sneaks(act.gait, state));
}

}  // namespace hollowrun::bots
