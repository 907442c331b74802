#include "lookout.hpp"

#include "hollowrun/physics/ballistics.hpp"
#include "hollowrun/physics/step.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::bots {
namespace {

using physics::Buttons;
using sim::Action;

constexpr int kScreenAcross = tiles(16);
constexpr int kScreenUpright = tiles(9);
constexpr int kExpectedStrikeTicks = seconds(0.6);

bool on_screen(Vec at, Vec player) {
  return magnitude(at.x - player.x) <= kScreenAcross &&
         magnitude(at.y - player.y) <= kScreenUpright;
}

Buttons expected_buttons(const Threat& threat, Vec player) {
  const Vec gap = player - threat.body.feet;
  const Vec velocity = threat.body.velocity;
  if (threat.action == Action::stunned || threat.action == Action::winding_up) return {};
  if (threat.action == Action::attacking && !threat.kind->tuning.flies) {
    const bool stands = threat.kind->attack.lobs;
    return Buttons::toward(stands ? 0 : threat.body.facing);
  }
  if (threat.chasing && !threat.kind->attack.lobs) {
    return Buttons::toward(sign(gap.x), threat.kind->tuning.flies ? sign(gap.y) : 0);
  }
  return Buttons::toward(sign(velocity.x), threat.kind->tuning.flies ? sign(velocity.y) : 0)
      .with(physics::Button::sneak, magnitude(velocity.x) <= threat.kind->tuning.sneak_speed);
}

void advance_threat(Threat& threat, Vec player, const physics::Terrain& terrain) {
  const ai::Kind& kind = *threat.kind;
  physics::Tuning tuning = kind.tuning;
  const bool charges = kind.attack.rams;
  const bool charging = charges && threat.action == Action::attacking;
  if (charging) tuning.run_speed = kind.charge_speed;
  if (threat.action != Action::moving && --threat.action_ticks <= 0 && !charging) {
    const bool strikes = threat.action == Action::winding_up;
    threat.action = strikes ? Action::attacking : Action::moving;
    threat.action_ticks = kExpectedStrikeTicks;
    if (strikes && kind.pounces()) {
      launch(threat.body, {0, -tuning.jump_speed * 3 / 4});
    }
  }
  step(threat.body, expected_buttons(threat, player), tuning, terrain);
}

}  // namespace

void Forecast::advance(Vec player, const physics::Terrain& terrain) {
  for (Threat& threat : threats) advance_threat(threat, player, terrain);
  for (sim::Stone& shot : shots) {
    shot.spent |= step_stone(shot.at, shot.velocity, terrain) != physics::Impact::none;
  }
}

void Lookout::watch(const sim::Player& player, const sim::State& state, const sim::World& world) {
  Glimpse glimpse{.player = player.body.feet};
  for (int index = 0; index < std::ssize(state.enemies); ++index) {
    const sim::Enemy& enemy = state.enemies[index];
    if (enemy.action == Action::finished || !on_screen(enemy.body.feet, glimpse.player)) continue;
    // Skidding to a stop looks like the charge that it ends.
    const Action action = enemy.action == Action::recovering ? Action::attacking : enemy.action;
    glimpse.seen.threats.push_back({&world.kind_of(index), enemy.body, action, enemy.action_ticks,
                                    enemy.wounds, enemy.brain.mode == ai::Mode::chase});
  }
  for (const sim::Stone& stone : state.stones) {
    if (stone.is_shot() && on_screen(stone.at, glimpse.player)) glimpse.seen.shots.push_back(stone);
  }
  glimpses_.push_back(std::move(glimpse));
  if (std::ssize(glimpses_) > kReactionTicks + 1) glimpses_.pop_front();
}

Forecast Lookout::present(const sim::State& state, const sim::World& world) const {
  Forecast forecast = glimpses_.front().seen;
  const physics::Terrain terrain = terrain_of(state, world);
  for (std::size_t later = 1; later < glimpses_.size(); ++later) {
    forecast.advance(glimpses_[later].player, terrain);
  }
  return forecast;
}

}  // namespace hollowrun::bots
