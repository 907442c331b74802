#include "hollowrun/physics/contact.hpp"
#include "perception.hpp"

namespace hollowrun::sim {
namespace {

using ai::Mode;
using Phase = ai::Strike::Phase;

constexpr int kChargeBraking = 6;
constexpr int kChargeAcceleration = 14;
constexpr int kFasterEachWoundPercent = 8;

bool is_charging(const Enemy& enemy, const ai::Kind& kind) {
  const Phase phase = enemy.brain.strike.phase;
  return kind.attack == ai::Attack::charge && is_up(enemy) &&
         (phase == Phase::striking || phase == Phase::recovering);
}

physics::Tuning tuning_now(const Enemy& enemy, const ai::Kind& kind) {
  physics::Tuning tuning = kind.tuning;
  if (enemy.action == Action::stunned) tuning.flies = false;
  if (is_charging(enemy, kind)) {
    tuning.run_speed = kind.charge_speed * (100 + kFasterEachWoundPercent * enemy.wounds) / 100;
    tuning.air_speed = tuning.run_speed;
    tuning.ground_braking = kChargeBraking;
    tuning.air_acceleration = kChargeBraking;
    tuning.ground_acceleration = kChargeAcceleration;
    tuning.grabs_ledges = false;
  }
  return tuning;
}

void tell_change_of_mind(const Turn& turn, int index, Mode was, int suspicion_was) {
  const Enemy& enemy = turn.state.enemies[index];
  const Mode mode = enemy.brain.mode;
  const auto tell = [&](Happened kind) { turn.tell(kind, enemy.body.feet, index); };
  if (mode == was) {
    const bool calm = mode == Mode::patrol || mode == Mode::go_home;
    if (calm && suspicion_was == 0 && enemy.brain.suspicion > 0) tell(Happened::grew_suspicious);
  } else if (mode == Mode::chase) {
    turn.state.tally.times_spotted += static_cast<int>(enemy.sees_player && was != Mode::search);
    tell(Happened::spotted_player);
  } else if (mode == Mode::search && was == Mode::chase) {
    tell(Happened::lost_player);
  } else if (mode == Mode::go_home) {
    tell(Happened::gave_up);
  } else if (mode != Mode::patrol) {
    tell(Happened::grew_suspicious);
  }
}

void show_strike(const Turn& turn, int index) {
  Enemy& enemy = turn.state.enemies[index];
  const ai::Strike& strike = enemy.brain.strike;
  Action action = Action::attacking;
  if (strike.phase == Phase::none) action = Action::moving;
  if (strike.phase == Phase::winding_up) action = Action::winding_up;
  if (action != enemy.action && action != Action::moving) {
    turn.tell(action == Action::winding_up ? Happened::wound_up : Happened::attacked,
              enemy.body.feet, index);
  }
  enemy.action = action;
  enemy.action_ticks = std::max(0, strike.ticks_left);
}

void sling(const Turn& turn, int index) {
  const Enemy& enemy = turn.state.enemies[index];
  const auto lob = aim_lob(enemy.body.feet, enemy.brain.strike.target, turn.world.kind_of(index),
                           turn.terrain());
  if (!lob) return;
  turn.state.stones.push_back({++turn.state.stones_thrown, lob->from, lob->velocity, true});
  turn.tell(Happened::threw, lob->from, index);
}

void decide(const Turn& turn, int index, const ai::Percepts& percepts, const Thinker& think,
            std::vector<ai::Call>& calls) {
  Enemy& enemy = turn.state.enemies[index];
  const Mode mode_was = enemy.brain.mode;
  const int suspicion_was = enemy.brain.suspicion;
  enemy.sees_player = percepts.sighting.has_value();
  enemy.landed_blow = false;
  enemy.held = think(enemy.brain, percepts, turn.world.habitat_of(index));
  tell_change_of_mind(turn, index, mode_was, suspicion_was);
  show_strike(turn, index);
  if (enemy.held.has(physics::Button::toss)) sling(turn, index);
  if (enemy.held.has(physics::Button::whistle)) {
    calls.push_back(call_of(enemy.brain, enemy.body, turn.world.kind_of(index)));
    turn.tell(Happened::called, enemy.body.feet, index);
  }
}

void lie_stunned(const Turn& turn, int index) {
  Enemy& enemy = turn.state.enemies[index];
  enemy.held = {};
  if (--enemy.action_ticks > 0) return;
  enemy.action = Action::moving;
  come_round(enemy.brain, enemy.body.feet, turn.state.tick, turn.world.kind_of(index));
  turn.tell(Happened::recovered, enemy.body.feet, index);
}

void move_enemy(const Turn& turn, int index) {
  Enemy& enemy = turn.state.enemies[index];
  const ai::Kind& kind = turn.world.kind_of(index);
  const physics::Tuning tuning = tuning_now(enemy, kind);
  const physics::Terrain terrain = turn.terrain();
  const Vec was_at = enemy.body.feet;
  const physics::Motion motion = physics::step(enemy.body, enemy.held, tuning, terrain);
  count_down(enemy.safe_ticks);
  tell_motion(turn, index, enemy.body, was_at, motion, enemy.stride);

  const physics::Harm harm = harm_at(enemy.body.feet, tuning, terrain);
  if (harm != physics::Harm::none) {
    strike_down(turn, index, harm == physics::Harm::pit ? ai::Weakness::pit : ai::Weakness::trap);
  } else if (is_charging(enemy, kind) && motion.wall_speed > kind.tuning.run_speed) {
    turn.tell(Happened::crashed, enemy.body.feet, index);
    strike_down(turn, index, ai::Weakness::wall);
  }
  tread(turn, enemy.body, tuning);
}

}  // namespace

Enemy spawn_enemy(const World& world, int index, const physics::Terrain& terrain) {
  const level::Spawn& spawn = world.level().enemies[index];
  const ai::Habitat habitat = world.habitat_of(index);
  physics::Body body = body_in(spawn.at, habitat.kind.tuning, terrain);
  // A map may put a tall hunter under a low roof.
  const nav::Places& places = habitat.router.places();
  if (overlaps_rock(box_at(body.feet, habitat.kind.tuning), terrain)) {
    const nav::PlaceId place = places.near(body.feet);
    if (place == nav::kNowhere) return {.body = body, .action = Action::finished};
    body = nav::body_at(place, {places, habitat.kind.tuning, terrain});
  }
  body.facing = static_cast<std::int8_t>(spawn.facing);
  return {.body = body,
          .brain = ai::make_brain(world.level().seed, index, body.feet, spawn.facing)};
}

void move_enemies(const Turn& turn, const Thinker& think) {
  std::vector<ai::Call> calls;
  const Perception perception(turn);
  for (int index = 0; index < std::ssize(turn.state.enemies); ++index) {
    const Action action = turn.state.enemies[index].action;
    if (action == Action::finished) continue;
    if (action == Action::stunned) {
      lie_stunned(turn, index);
    } else {
      decide(turn, index, perception.percepts_of(index), think, calls);
    }
    move_enemy(turn, index);
  }
  turn.state.calls = std::move(calls);
}

}  // namespace hollowrun::sim
