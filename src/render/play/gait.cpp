#include "play/gait.hpp"

namespace hollowrun::render {
namespace {

constexpr int kStandstillSpeed = tiles_per_second(0.3);
constexpr int kRunningPercent = 62;  // Of a body's top speed.
constexpr float kWalkStrides = 0.5F;

float share_of(int part, int whole) { return static_cast<float>(part) / std::max(1, whole); }

bool is_moving(const physics::Body& body) { return magnitude(body.velocity.x) > kStandstillSpeed; }

Gait gait_on_foot(const physics::Body& body, const physics::Tuning& tuning, bool just_landed) {
  switch (body.stance) {
    case physics::Stance::hanging:
    case physics::Stance::mantling: return {"hang"};
    case physics::Stance::climbing: return {"climb", kWalkStrides};
    case physics::Stance::airborne:
      if (body.velocity.y >= 0) return {"fall", 0, share_of(body.velocity.y, tuning.fall_speed)};
      return {"jump", 0, 1 + share_of(body.velocity.y, tuning.jump_speed)};
    case physics::Stance::grounded: break;
  }
  if (just_landed) return {"land"};
  if (!is_moving(body)) return {"idle"};
  const bool runs = magnitude(body.velocity.x) * 100 > tuning.run_speed * kRunningPercent;
  return runs ? Gait{"run", 1} : Gait{"walk", kWalkStrides};
}

Gait gait_on_wing(const sim::Enemy& enemy) {
  if (enemy.brain.mode == ai::Mode::chase) return {"run"};
  return {is_moving(enemy.body) ? "walk" : "idle"};
}

/// What the player does on the ground that no hunter does.
std::optional<Gait> footwork_of(const sim::Player& player) {
  const physics::Body& body = player.body;
  if (player.sneaking) return is_moving(body) ? Gait{"sneak", kWalkStrides} : Gait{"crouch"};
  if (is_moving(body)) {
    return body.velocity.x * body.facing < 0 ? std::optional(Gait{"skid"}) : std::nullopt;
  }
  if (player.whistle_ticks > 0) return Gait{"whistle"};
  if (player.held.upright() != 0) return Gait{player.held.upright() < 0 ? "look_up" : "look_down"};
  return std::nullopt;
}

}  // namespace

Gait gait_of(const sim::Player& player, const physics::Tuning& tuning, sim::Outcome outcome,
             bool just_landed) {
  if (outcome != sim::Outcome::playing) return {outcome == sim::Outcome::won ? "cheer" : "faint"};
  if (player.action == sim::Action::stunned) return {"hurt"};
  if (player.body.stance == physics::Stance::mantling) return {"mantle"};
  if (player.throw_ticks > 0) return {"throw"};
  if (player.body.stance == physics::Stance::grounded) {
    if (const std::optional<Gait> footwork = footwork_of(player)) return *footwork;
  }
  return gait_on_foot(player.body, tuning, just_landed);
}

Gait gait_of(const sim::Enemy& enemy, const ai::Kind& kind, bool just_landed) {
  switch (enemy.action) {
    case sim::Action::winding_up:
      return {"wind_up", 0, 1 - share_of(enemy.action_ticks, kind.wind_up_ticks)};
    case sim::Action::attacking:
    case sim::Action::recovering: return {"attack"};
    case sim::Action::stunned: return {"stunned"};
    case sim::Action::finished: return {"finished"};
    case sim::Action::moving: break;
  }
  const Gait gait =
      kind.tuning.flies ? gait_on_wing(enemy) : gait_on_foot(enemy.body, kind.tuning, just_landed);
  const ai::Mode mode = enemy.brain.mode;
  const bool curious = mode == ai::Mode::search || mode == ai::Mode::investigate;
  return gait.clip == "idle" && curious ? Gait{"peer"} : gait;
}

}  // namespace hollowrun::render
