#include <algorithm>

#include "turn.hpp"

// Hits, stuns and their consequences.
namespace hollowrun::sim {
namespace {

constexpr int kSafeAfterHitTicks = seconds(1.8);
constexpr int kStaggerTicks = 12;
constexpr int kPitStaggerTicks = 24;
constexpr Vec kKnockback{tiles_per_second(8), -tiles_per_second(9)};
constexpr int kWoundStunTicks = seconds(2.5);
constexpr int kBossSafeTicks = seconds(1.2);
constexpr Vec kThrownFromPit{0, -tiles_per_second(22)};

bool lose_heart(const Turn& turn) {
  State& state = turn.state;
  Player& player = state.player;
  if (player.safe_ticks > 0 || state.outcome != Outcome::playing) return false;
  player.safe_ticks = kSafeAfterHitTicks;
  if (player.gear.invulnerable) return true;
  ++state.tally.damage;
  if (--player.hearts > 0) return true;
  if (player.gear.feathers > 0) {
    --player.gear.feathers;
    player.hearts = player.gear.heart_capacity;
    turn.tell(Happened::revived, player.body.feet);
  } else {
    state.outcome = Outcome::dead;
    ++state.tally.deaths;
    turn.tell(Happened::died, player.body.feet);
  }
  return true;
}

}  // namespace

bool hurt_player(const Turn& turn, Vec from) {
  if (!lose_heart(turn)) return false;
  Player& player = turn.state.player;
  const int away = player.body.feet.x < from.x ? -1 : 1;
  launch(player.body, {away * kKnockback.x, kKnockback.y});
  player.stagger_ticks = kStaggerTicks;
  turn.tell(Happened::hurt, player.body.feet);
  return true;
}

void drop_player_in_pit(const Turn& turn) {
  Player& player = turn.state.player;
  const Vec pit = player.body.feet;
  lose_heart(turn);
  if (turn.state.outcome == Outcome::dead) return;
  player.body = {.feet = player.safe_ground,
                 .stance = physics::Stance::grounded,
                 .facing = player.body.facing};
  player.stagger_ticks = kPitStaggerTicks;
  turn.tell(Happened::fell_in_pit, pit);
}

void stun(const Turn& turn, int enemy, int ticks, Vec knock) {
  Enemy& victim = turn.state.enemies[enemy];
  victim.action = Action::stunned;
  victim.action_ticks = ticks;
  victim.sees_player = false;
  launch(victim.body, knock);
  turn.tell(Happened::stunned, victim.body.feet, enemy);
}

void finish_enemy(const Turn& turn, int enemy) {
  State& state = turn.state;
  Enemy& victim = state.enemies[enemy];
  const ai::Kind& kind = turn.world.kind_of(enemy);
  victim.action = Action::finished;
  victim.brain = {};
  victim.body.velocity = {};
  ++state.tally.enemies_finished;
  for (int gem = 0; gem < kind.gems; ++gem) {
    constexpr int kGemsInRow = 5;
    const Vec offset{(gem % kGemsInRow * 2 + 1 - std::min(kind.gems, kGemsInRow)) * tiles(0.35),
                     -tiles(1.5) - gem / kGemsInRow * tiles(0.7)};
    const Vec at = victim.body.feet + offset;
    state.loose_gems.push_back(
        {turn.world.level().tiles.contains(tile_of_feet(at)) ? at : victim.body.feet});
  }
  turn.tell(Happened::finished, victim.body.feet, enemy);
  if (!kind.weaknesses.empty() && !exit_sealed(state, turn.world)) {
    turn.tell(Happened::exit_unsealed, box_of(turn.world.level().exit).centre());
  }
}

void strike_down(const Turn& turn, int enemy, ai::Weakness cause) {
  Enemy& victim = turn.state.enemies[enemy];
  const ai::Kind& kind = turn.world.kind_of(enemy);
  const bool is_boss = !kind.weaknesses.empty();
  if (!is_boss && cause != ai::Weakness::wall) return finish_enemy(turn, enemy);
  if (victim.safe_ticks > 0) return;

  const bool wounds = is_boss && kind.weaknesses[victim.wounds] == cause;
  if (wounds) {
    turn.tell(Happened::wounded, victim.body.feet, enemy, ++victim.wounds);
    if (victim.wounds == std::ssize(kind.weaknesses)) return finish_enemy(turn, enemy);
  } else if (cause == ai::Weakness::trap) {
    return;
  }
  if (is_boss) victim.safe_ticks = kBossSafeTicks;
  if (cause == ai::Weakness::pit) {
    // Stunned, it would fall straight back in; awake, it steers for the nearest footing.
    launch(victim.body, kThrownFromPit);
    victim.action = Action::moving;
    come_round(victim.brain, victim.body.feet, turn.state.tick, kind);
    return;
  }
  stun(turn, enemy, wounds || !is_boss ? kWoundStunTicks : kind.stun_ticks,
       {-victim.body.facing * kKnockback.x, kKnockback.y});
}

}  // namespace hollowrun::sim
