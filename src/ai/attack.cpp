#include "hollowrun/physics/ballistics.hpp"
#include "mind.hpp"

namespace hollowrun::ai {
namespace {

using Phase = Strike::Phase;
using physics::Buttons;

// No attack starts from off the screen.
constexpr int kFairAcross = tiles(14);
constexpr int kFairUpright = tiles(8);

constexpr int kNearestPounce = tiles(2.2);
constexpr int kFarthestPounce = tiles(4.5);
constexpr int kLowPounceTicks = 5;
constexpr int kSwoopTicks = seconds(0.55);
constexpr int kHeardLatelyTicks = seconds(0.3);
constexpr int kNearestCharge = tiles(1.5);
constexpr int kChargeLaneHeight = tiles(1.6);
constexpr int kChargeTicks = seconds(1.5);
constexpr int kChargeOverrun = tiles(3);
constexpr int kSkidTicks = seconds(0.75);
constexpr int kRestTicks = seconds(1.2);
constexpr int kChestHeight = physics::kPlayerTuning.height * 2 / 3;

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

bool has_opening(const Mind& mind) {
  const Vec target = mind.brain.lead.feet;
  const Vec gap = target - mind.body.feet;
  if (magnitude(gap.x) > kFairAcross || magnitude(gap.y) > kFairUpright) return false;
  if (mind.kind.tuning.flies) {
    return mind.lead_age() < kHeardLatelyTicks && within(gap, {}, kFarthestPounce);
  }
  const std::optional<Sighting>& sighting = mind.percepts.sighting;
  if (!sighting || mind.body.stance != physics::Stance::grounded || mind.brain.follower.leaping()) {
    return false;
  }
  switch (mind.kind.attack) {
    case Attack::pounce:
      // Stopping to crouch would only let a runner get away.
      return sighting->velocity.x * sign(gap.x) <= mind.kind.tuning.sneak_speed &&
             magnitude(gap.x) > kNearestPounce && within(gap, {}, kFarthestPounce) &&
             pounce_at(mind, target);
    case Attack::sling:
      return magnitude(gap.x) > kNearestPounce &&
             aim_lob(mind.body.feet, target, mind.kind, mind.bearings.terrain);
    case Attack::charge:
      return magnitude(gap.y) < kChargeLaneHeight && magnitude(gap.x) > kNearestCharge;
    case Attack::alarm: return true;
    case Attack::touch: break;
  }
  return false;
}

void enter_phase(Strike& strike, Phase phase, int ticks) {
  strike.phase = phase;
  strike.ticks_left = ticks;
}

Buttons finish(const Mind& mind) {
  mind.brain.strike = {.ready_tick = mind.tick + kRestTicks};
  mind.brain.has_plan = false;
  return {};
}

Buttons unleash(const Mind& mind) {
  Strike& strike = mind.brain.strike;
  enter_phase(strike, Phase::striking,
              mind.kind.attack == Attack::charge ? kChargeTicks : kSwoopTicks);
  if (mind.kind.attack == Attack::pounce && !mind.kind.tuning.flies) {
    const std::optional<nav::Move> move = pounce_at(mind, strike.target);
    if (!move) return finish(mind);
    mind.brain.follower.perform(*move, mind.body, mind.bearings.stage());
  }
  return Buttons{}.with(physics::Button::toss, mind.kind.attack == Attack::sling);
}

Buttons carry_through(const Mind& mind) {
  Strike& strike = mind.brain.strike;
  const Vec gap = strike.target - mind.body.feet;
  if (mind.kind.attack == Attack::charge) {
    if (strike.ticks_left > 0 && gap.x * strike.direction > -kChargeOverrun) {
      return Buttons::toward(strike.direction);
    }
    enter_phase(strike, Phase::recovering, kSkidTicks);
    return {};
  }
  if (mind.brain.follower.leaping()) return mind.travel();
  const bool pounced = mind.kind.attack == Attack::pounce && !mind.kind.tuning.flies;
  if (strike.ticks_left <= 0 || pounced) return finish(mind);
  return mind.kind.tuning.flies ? Buttons::toward(sign(gap.x), sign(gap.y - kChestHeight / 2))
                                : Buttons{};
}

}  // namespace

std::optional<Lob> aim_lob(Vec feet, Vec target, const Kind& kind,
                           const physics::Terrain& terrain) {
  const Vec hand{feet.x, feet.y - kind.tuning.height * 3 / 4};
  const std::optional<Vec> velocity = clear_lob(hand, {target.x, target.y - kChestHeight}, terrain);
  if (!velocity) return std::nullopt;
  return Lob{hand, *velocity};
}

std::optional<Buttons> attack(const Mind& mind) {
  Brain& brain = mind.brain;
  Strike& strike = brain.strike;
  if (strike.phase == Phase::none) {
    const bool ready =
        brain.mode == Mode::chase && brain.linger_ticks == 0 && mind.tick >= strike.ready_tick;
    if (!ready || !has_opening(mind)) return std::nullopt;
    enter_phase(strike, Phase::winding_up, mind.kind.wind_up_ticks);
    strike.direction = brain.lead.feet.x < mind.body.feet.x ? -1 : 1;
    strike.target = brain.lead.feet;
  }
  --strike.ticks_left;
  if (strike.phase == Phase::striking) return carry_through(mind);
  if (strike.phase == Phase::recovering) return strike.ticks_left > 0 ? Buttons{} : finish(mind);
  // It corrects its aim while winding up, but never turns round: getting behind it works.
  if ((brain.lead.feet.x - mind.body.feet.x) * strike.direction > 0)
    strike.target = brain.lead.feet;
  return strike.ticks_left > 0 ? mind.face(strike.direction) : unleash(mind);
}

}  // namespace hollowrun::ai
