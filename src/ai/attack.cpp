#include <algorithm>

#include "hollowrun/ai/poise.hpp"
#include "hollowrun/physics/ballistics.hpp"
#include "mind.hpp"

// When a brain presses the attack button, and how it steers meanwhile. sim carries the attack out.
namespace hollowrun::ai {
namespace {

using physics::Button;
using physics::Buttons;

// Nothing that hurts starts from off the screen.
constexpr int kFairAcross = tiles(14);
constexpr int kFairUpright = tiles(8);

constexpr int kLowPounceTicks = 5;
constexpr int kHeardLatelyTicks = seconds(0.3);
constexpr int kLungeReach = tiles(1.8);
constexpr int kLungeHeight = tiles(0.6);  // Less than a bank, which it climbs first.
constexpr int kRushReach = tiles(3.6);
constexpr int kRushHeight = tiles(1.7);
constexpr int kDropAside = tiles(2);
constexpr int kSpringReach = tiles(6);  // Of one that drops, from a wall or a low roof.
constexpr int kChargeOverrun = tiles(3);

int chest_height(const Habitat& habitat) { return habitat.player_height() * 2 / 3; }

std::optional<nav::Move> pounce_at(const Mind& mind, Vec target) {
  const bool level = mind.body.feet.y - target.y < kUnitsPerTile;
  const nav::Move move{
      .launch = nav::Move::Launch::jump,
      .direction = static_cast<std::int8_t>(target.x < mind.body.feet.x ? -1 : 1),
      .jump_ticks = level ? std::uint8_t{kLowPounceTicks} : nav::Move::kFullJumpTicks,
      .aim_x = target.x};
  const nav::Rehearsal result = rehearse(mind.body, move, mind.bearings.stage());
  if (result.landing == nav::kNowhere || !can_stop_after(result, mind.bearings.stage()))
    return std::nullopt;
  return move;
}

bool must_lunge(const Mind& mind) {
  return mind.kind.pounces() && (can_only_lunge(mind.body) || is_quarry_in_low_gap(mind));
}

bool is_in_range(const Attack& attack, Vec gap) {
  const bool on_screen = magnitude(gap.x) <= kFairAcross && magnitude(gap.y) <= kFairUpright;
  return (on_screen || attack.calls) && within(gap, {}, attack.farthest) &&
         magnitude(gap.y) < attack.lane_height;
}

/// It winds up as it gallops, since stopping to crouch would only let a runner get away.
bool can_rush(const Mind& mind) {
  const std::optional<Sighting>& sighting = mind.percepts.sighting;
  if (!mind.percepts.gallops || !mind.kind.pounces() || !sighting) return false;
  const Vec gap = sighting->feet - mind.body.feet;
  const int facing = mind.body.facing;
  return gap.x * facing > 0 && gap.x * facing < kRushReach && magnitude(gap.y) < kRushHeight &&
         sighting->velocity.x * facing > mind.kind.tuning.sneak_speed;
}

bool has_opening(const Mind& mind) {
  const Attack& attack = mind.kind.attack;
  const Vec target = mind.brain.lead.feet;
  const Vec gap = target - mind.body.feet;
  if (!is_in_range(attack, gap)) return false;
  const bool is_beneath = magnitude(gap.x) <= kDropAside || within(gap, {}, kSpringReach);
  if (attack.drops && (!is_beneath || gap.y < -kDropAside)) return false;
  if (mind.kind.swims() && !mind.habitat.layout.square(tile_of_feet(target)).wet) return false;
  if (mind.kind.tuning.flies) return mind.lead_age() < kHeardLatelyTicks;

  const std::optional<Sighting>& sighting = mind.percepts.sighting;
  if (!sighting || mind.brain.follower.leaping()) return false;
  if (magnitude(gap.x) < attack.nearest && !has_quarry_at_bay(mind)) return false;
  if (attack.lobs)
    return aim_lob(mind.body.feet, target, mind.habitat, mind.bearings.terrain).has_value();
  if (must_lunge(mind)) return within(gap, {}, kLungeReach) && magnitude(gap.y) < kLungeHeight;
  const bool gets_away = sighting->velocity.x * sign(gap.x) > mind.kind.tuning.sneak_speed;
  // One that can gallop keeps its feet under a leap, to run it down where it lands.
  const bool vaults =
      mind.kind.gallop_speed > 0 && sighting->velocity.y != 0 && sighting->velocity.x * gap.x < 0;
  return !attack.leaps || (!gets_away && !vaults && pounce_at(mind, target));
}

std::optional<Buttons> start_attack(const Mind& mind) {
  Brain& brain = mind.brain;
  const bool ready =
      mind.percepts.can_attack && brain.mode == Mode::chase && brain.linger_ticks == 0;
  const auto holds_quarry = [&](TileRect area) {
    return area.contains(tile_of_feet(brain.lead.feet));
  };
  if (!ready || brain.errand || std::ranges::any_of(mind.bearings.avoids, holds_quarry))
    return std::nullopt;
  const bool rushes = can_rush(mind);
  if (!rushes && !has_opening(mind)) return std::nullopt;
  brain.mark = brain.lead.feet;
  brain.follower.halt();
  return Buttons::toward(brain.mark.x < mind.body.feet.x ? -1 : 1)
      .with(Button::toss)
      .with(Button::sneak, !rushes);
}

Buttons wind_up(const Mind& mind) {
  Brain& brain = mind.brain;
  // It corrects its aim, but cannot turn round: getting behind it works.
  if ((brain.lead.feet.x - mind.body.feet.x) * mind.body.facing > 0) brain.mark = brain.lead.feet;
  if (mind.percepts.gallops) return Buttons::toward(mind.body.facing).with(Button::toss);
  const bool is_vaulted =
      mind.kind.gallop_speed > 0 &&
      (brain.lead.feet.x - mind.body.feet.x) * mind.body.facing < -kLungeReach / 2;
  if (is_vaulted) return {};
  const bool springs = mind.percepts.action_ticks == 1 && mind.kind.pounces();
  if (!springs) return mind.face(mind.body.facing).with(Button::toss);
  if (must_lunge(mind)) return Buttons::toward(mind.body.facing, 1).with(Button::toss);
  const std::optional<nav::Move> move = pounce_at(mind, brain.mark);
  if (!move) return {};
  brain.follower.perform(*move, mind.body, mind.bearings.stage());
  return mind.travel().with(Button::toss);
}

Buttons carry_through(const Mind& mind) {
  // Its dart follows every stroke, and misses someone who goes still.
  if (mind.kind.feels_strokes && mind.percepts.sighting) mind.brain.mark = mind.brain.lead.feet;
  const Vec gap = mind.brain.mark - mind.body.feet;
  if (mind.kind.attack.rams)
    return Buttons{}.with(Button::toss, gap.x * mind.body.facing > -kChargeOverrun);
  if (mind.percepts.gallops) {
    if (mind.percepts.landed_blow) mind.brain.linger_ticks = kGloatTicks;
    return Buttons::toward(mind.body.facing).with(Button::toss, !mind.percepts.landed_blow);
  }
  if (mind.kind.pounces()) {
    if (must_lunge(mind) && !mind.brain.follower.leaping()) return Buttons::toward(sign(gap.x), 1);
    // If it lands short, it lunges the rest of the way.
    if (!mind.brain.follower.leaping())
      mind.brain.follower.head_for(mind.places().near(mind.brain.mark));
    return mind.travel();
  }
  if (!mind.kind.tuning.flies) return {};
  if (mind.kind.attack.drops)
    return Buttons::toward(sign(gap.x / (kUnitsPerTile / 2)), int{gap.y > 0});
  return Buttons::toward(sign(gap.x), sign(gap.y - chest_height(mind.habitat) / 2));
}

}  // namespace

std::optional<Lob> aim_lob(Vec feet, Vec target, const Habitat& habitat,
                           const physics::Terrain& terrain) {
  const Vec hand{feet.x, feet.y - habitat.kind.tuning.height * 3 / 4};
  const std::optional<Vec> velocity =
      clear_lob(hand, {target.x, target.y - chest_height(habitat)}, terrain);
  if (!velocity) return std::nullopt;
  return Lob{hand, *velocity};
}

bool has_quarry_at_bay(const Mind& mind) {
  const std::optional<Sighting>& sighting = mind.percepts.sighting;
  return mind.kind.attack.strikes_bodily() && sighting && sighting->velocity == Vec{} &&
         within(sighting->feet, mind.body.feet, mind.kind.attack.nearest + kUnitsPerTile / 2);
}

std::optional<Buttons> attack(const Mind& mind) {
  const Action action = mind.percepts.action;
  if (action == Action::moving) return start_attack(mind);
  mind.brain.has_plan = false;
  if (action == Action::winding_up) return wind_up(mind);
  return action == Action::attacking ? carry_through(mind) : Buttons{};
}

}  // namespace hollowrun::ai
