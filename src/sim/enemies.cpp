#include <algorithm>
#include <utility>

#include "perception.hpp"

namespace hollowrun::sim {
namespace {

using ai::Mode;

void tell_change_of_mind(const Turn& turn, const Enemy& enemy, Mode was, int suspicion_was) {
  const Mode mode = enemy.brain.mode;
  if (mode == was) {
    const bool calm = mode == Mode::patrol || mode == Mode::go_home;
    if (calm && suspicion_was == 0 && enemy.brain.suspicion > 0)
      turn.tell(Happened::grew_suspicious, enemy);
  } else if (mode == Mode::chase) {
    turn.state.tally.times_spotted +=
        static_cast<int>(enemy.watching.is_player() && was != Mode::search);
    ++turn.state.tally.chases;
    turn.tell(Happened::spotted_player, enemy);
  } else if (mode == Mode::search && was == Mode::chase) {
    turn.tell(Happened::lost_player, enemy);
  } else if (mode == Mode::go_home) {
    turn.tell(Happened::gave_up, enemy);
  } else if (mode != Mode::patrol) {
    turn.tell(Happened::grew_suspicious, enemy);
  }
}

/// Gives the buttons that reach its legs.
physics::Buttons decide(const Turn& turn, Enemy& enemy, const ai::Percepts& percepts,
                        const Thinker& think) {
  const Mode mode_was = enemy.brain.mode;
  const int suspicion_was = enemy.brain.suspicion;
  const bool was_fleeing = is_fleeing(enemy.brain);
  enemy.watching = percepts.sighting ? percepts.sighting->of : ActorId{};
  enemy.landed_blow = false;
  enemy.held = think(enemy.brain, percepts, turn.world.habitat_of(enemy.id.index));
  tell_change_of_mind(turn, enemy, mode_was, suspicion_was);
  if (!was_fleeing && is_fleeing(enemy.brain)) turn.tell(Happened::took_fright, enemy);
  for (const ai::Lesson& lesson : enemy.brain.lessons) {
    if (lesson.until_tick == turn.state.tick + ai::Lesson::kLastsTicks)
      turn.tell(Happened::learned, enemy, static_cast<int>(lesson.topic));
  }
  use_hands(turn, enemy);
  if (!enemy.is_up()) return {};
  if (enemy.held.has(physics::Button::whistle) && !turn.kind_of(enemy).attack.calls)
    call_out(turn, enemy);
  return run_attack(turn, enemy, percepts.sighting);
}

/// Stunned, feeding, asleep or stone, it perceives nothing.
void lie_senseless(const Turn& turn, Enemy& enemy) {
  enemy.held = {};
  if (enemy.action == Action::asleep || enemy.action == Action::petrified ||
      --enemy.action_ticks > 0)
    return;
  if (std::exchange(enemy.action, Action::moving) == Action::feeding) return;
  come_round(enemy.brain, enemy.body.feet, turn.state.tick, turn.kind_of(enemy));
  turn.tell(Happened::recovered, enemy);
}

void move_enemy(const Turn& turn, Enemy& enemy, physics::Buttons legs) {
  const ai::Kind& kind = turn.kind_of(enemy);
  physics::Tuning tuning = tuning_now(enemy, kind);
  tuning.run_speed = std::max(tuning.run_speed, gallop(turn, enemy, legs));
  const std::int8_t facing = enemy.body.facing;
  const physics::Motion motion = move_body(turn, enemy, legs, tuning).motion;
  // Shuffling does not turn it from its target.
  if (enemy.action == Action::winding_up) enemy.body.facing = facing;
  if (meet_terrain(turn, enemy, tuning)) return;
  if (enemy.body.stance != physics::Stance::airborne) enemy.downfall = Downfall::none;
  if (is_ramming(enemy, kind) && motion.wall_speed > kind.tuning.run_speed) {
    turn.tell(Happened::crashed, enemy);
    strike(turn, enemy.id, {.terrain = ai::Weakness::wall, .direction = -facing});
  }
}

}  // namespace

void call_out(const Turn& turn, const Enemy& enemy) {
  turn.state.calls.push_back(call_of(enemy.brain, enemy.body, turn.kind_of(enemy)));
  turn.tell(Happened::called, enemy);
}

void wake_up(const Turn& turn, Enemy& enemy, const ai::Noise& noise) {
  enemy.action = Action::moving;
  wake(enemy.brain, noise, turn.state.tick);
  turn.tell(Happened::woke, enemy);
}

void move_enemies(const Turn& turn, const Thinker& think) {
  const Perception perception(turn);
  for (Enemy& enemy : turn.state.enemies) {
    if (enemy.is_finished()) continue;
    if (turn.kind_of(enemy).petrifies) meet_light(turn, enemy);
    physics::Buttons legs;
    if (enemy.is_up()) {
      legs = decide(turn, enemy, perception.percepts_of(enemy), think);
    } else if (const std::optional<ai::Noise> noise = perception.noise_that_wakes(enemy)) {
      wake_up(turn, enemy, *noise);
    } else {
      lie_senseless(turn, enemy);
    }
    move_enemy(turn, enemy, legs);
  }
}

}  // namespace hollowrun::sim
