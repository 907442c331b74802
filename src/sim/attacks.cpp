#include "hollowrun/ai/poise.hpp"
#include "turn.hpp"

// Carries out any row of ai::kAttacks, by the buttons alone.
namespace hollowrun::sim {
namespace {

using physics::Button;
using physics::Buttons;

constexpr int kRestTicks = seconds(0.8);
constexpr int kBlindThrowReach = tiles(7);
constexpr int kBellPullRange = tiles(8);
constexpr int kGuardStrollSpeed = tiles_per_second(2.6);  // A sneak overtakes it.
constexpr int kChargeBraking = 6;
constexpr int kChargeAcceleration = 14;
constexpr int kDropAcceleration = 60;
constexpr int kFasterEachWoundPercent = 8;

void enter(Enemy& enemy, Action action, int ticks) {
  enemy.action = action;
  enemy.action_ticks = ticks;
}

void rest(const Turn& turn, Enemy& enemy) {
  enter(enemy, Action::moving, 0);
  enemy.rested_tick = turn.state.tick + kRestTicks;
}

void begin_wind_up(const Turn& turn, Enemy& enemy) {
  if (enemy.held.across() != 0) enemy.body.facing = static_cast<std::int8_t>(enemy.held.across());
  enemy.aim = enemy.body.feet + Vec{enemy.body.facing * kBlindThrowReach, 0};
  enter(enemy, Action::winding_up, turn.kind_of(enemy).wind_up_ticks);
  turn.tell(Happened::wound_up, enemy);
}

void lob_stone(const Turn& turn, const Enemy& enemy) {
  const auto lob =
      aim_lob(enemy.body.feet, enemy.aim, turn.world.habitat_of(enemy.id.index), turn.terrain());
  if (!lob) return;
  turn.state.stones.push_back({++turn.state.stones_thrown, enemy.id, lob->from, lob->velocity});
  turn.tell(Happened::threw, lob->from, enemy.id);
}

void raise_alarm(const Turn& turn, const Enemy& enemy) {
  call_out(turn, enemy);
  for (const int index : turn.world.contraptions_near(tile_of_feet(enemy.body.feet))) {
    const level::Contraption& bell = turn.contraption(index);
    if (bell.kind == level::ContraptionKind::bell &&
        within(centre_of(bell.at()), enemy.body.feet, kBellPullRange))
      work(turn, index, level::Force::hand, enemy.id);
  }
}

/// Unless it is at a gallop, it can only shuffle its feet.
Buttons legs_in_wind_up(const Enemy& enemy) {
  return Buttons::toward(enemy.held.across())
      .with(Button::sneak, enemy.gallop_ticks == 0 || enemy.held.has(Button::sneak));
}

Buttons unleash(const Turn& turn, Enemy& enemy) {
  const ai::Kind& kind = turn.kind_of(enemy);
  enter(enemy, Action::attacking, kind.attack.strike_ticks);
  turn.tell(Happened::attacked, enemy);
  if (kind.attack.lobs) lob_stone(turn, enemy);
  if (kind.attack.calls) raise_alarm(turn, enemy);
  if (is_rushing(enemy)) return Buttons::toward(enemy.body.facing);
  const bool lunges = ai::can_only_lunge(enemy.body) || enemy.held.has(Button::down);
  return kind.pounces() ? enemy.held.with(Button::jump, !lunges) : Buttons{};
}

Buttons wind_up(const Turn& turn, Enemy& enemy) {
  if (!enemy.held.has(Button::toss)) {
    rest(turn, enemy);
    return enemy.held;
  }
  if (--enemy.action_ticks <= 0) return unleash(turn, enemy);
  return legs_in_wind_up(enemy);
}

Buttons carry_through(const Turn& turn, Enemy& enemy) {
  const ai::Kind& kind = turn.kind_of(enemy);
  const ai::Attack& attack = kind.attack;
  count_down(enemy.action_ticks);
  const bool in_mid_leap = kind.pounces() && enemy.body.stance == physics::Stance::airborne;
  const bool lets_go = (attack.rams || is_rushing(enemy)) && !enemy.held.has(Button::toss);
  const bool goes_on = (enemy.action_ticks > 0 && !lets_go) || in_mid_leap;
  if (!goes_on && attack.recovery_ticks > 0)
    enter(enemy, Action::recovering, attack.recovery_ticks);
  if (!goes_on && attack.recovery_ticks == 0) rest(turn, enemy);
  if (attack.rams || is_rushing(enemy)) return Buttons::toward(goes_on ? enemy.body.facing : 0);
  return attack.leaps ? enemy.held : Buttons{};
}

}  // namespace

bool can_attack(const Turn& turn, const Enemy& enemy) {
  const ai::Kind& kind = turn.kind_of(enemy);
  return kind.attack.winds_up() && enemy.action == Action::moving &&
         turn.state.tick >= enemy.rested_tick && is_poised(enemy.body, kind);
}

Buttons run_attack(const Turn& turn, Enemy& enemy, const std::optional<ai::Sighting>& sighting) {
  if (enemy.action == Action::moving) {
    if (!enemy.held.has(Button::toss) || !can_attack(turn, enemy)) return enemy.held;
    begin_wind_up(turn, enemy);
    const Buttons legs = legs_in_wind_up(enemy);
    return legs.has(Button::sneak) ? Buttons{} : legs;
  }
  if (enemy.action == Action::winding_up) {
    if (sighting && (sighting->feet.x - enemy.body.feet.x) * enemy.body.facing > 0)
      enemy.aim = sighting->feet;
    return wind_up(turn, enemy);
  }
  if (enemy.action == Action::attacking) return carry_through(turn, enemy);
  if (--enemy.action_ticks == 0) rest(turn, enemy);
  return {};
}

bool is_ramming(const Enemy& enemy, const ai::Kind& kind) {
  return kind.attack.rams &&
         (enemy.action == Action::attacking || enemy.action == Action::recovering);
}

physics::Tuning charge_tuning(const ai::Kind& kind, int wounds) {
  physics::Tuning tuning = kind.tuning;
  tuning.run_speed = kind.charge_speed * (100 + kFasterEachWoundPercent * wounds) / 100;
  tuning.air_speed = tuning.run_speed;
  tuning.ground_braking = kChargeBraking;
  tuning.air_acceleration = kChargeBraking;
  tuning.ground_acceleration = kChargeAcceleration;
  tuning.grabs_ledges = false;
  return tuning;
}

physics::Tuning tuning_now(const Enemy& enemy, const ai::Kind& kind) {
  const bool rams = is_ramming(enemy, kind);
  physics::Tuning tuning = rams ? charge_tuning(kind, enemy.wounds) : kind.tuning;
  if (enemy.brain.patrol_tiles != 0 && enemy.brain.mode == ai::Mode::patrol)
    tuning.sneak_speed = std::min(tuning.sneak_speed, kGuardStrollSpeed);
  if (enemy.action == Action::stunned && !kind.swims()) tuning.flies = false;
  if (kind.attack.drops && enemy.action >= Action::attacking) {
    tuning.air_speed = kind.charge_speed;
    tuning.air_acceleration = kDropAcceleration;
  }
  if (rams || enemy.action == Action::stunned) tuning.jump_speed = 0;  // So it catches no rope.
  return tuning;
}

}  // namespace hollowrun::sim
