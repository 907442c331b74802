#include <algorithm>

#include "turn.hpp"

// Every rule that makes a boss a boss. Its row in enemies.toml names what wounds it at each stage.
namespace hollowrun::sim {
namespace {

constexpr int kBossSafeTicks = seconds(1.2);
constexpr int kStrandingCheckTicks = seconds(2);

void beat(const Turn& turn, Enemy& boss) {
  finish_enemy(turn, boss, Downfall::trap);
  if (!exit_sealed(turn.state, turn.world)) {
    turn.tell(Happened::exit_unsealed, box_of(turn.world.level().exit).centre());
  }
}

void climb_out_of_pit(const Turn& turn, Enemy& boss) {
  // Stunned, it would fall straight back in; awake, it steers for the nearest footing.
  launch(boss.body, kThrownFromPit);
  boss.action = Action::moving;
  come_round(boss.brain, boss.body.feet, turn.state.tick, turn.kind_of(boss));
}

bool is_stranded(const Turn& turn, const Enemy& boss) {
  const nav::Router& router = turn.world.habitat_of(boss.id.index).router;
  const nav::PlaceId post =
      router.places().near(feet_in(turn.world.level().enemies[boss.id.index].at));
  const nav::PlaceId here = router.places().near(boss.body.feet);
  if (post == nav::kNowhere) return false;
  return here == nav::kNowhere || !router.route(here, post, {boss.brain.known_open_doors});
}

}  // namespace

bool strike_boss(const Turn& turn, Enemy& boss, const Blow& blow) {
  const ai::Kind& kind = turn.kind_of(boss);
  if (blow.squashes) {
    stun(turn, boss, kind.stun_ticks, {});
    return true;
  }
  if (!blow.terrain || boss.safe_ticks > 0) return false;
  // A wound has to be earned, so one that blunders into harm on its rounds shrugs it off.
  const bool is_roused =
      boss.brain.mode != ai::Mode::patrol && boss.brain.mode != ai::Mode::go_home;
  const bool wounds = is_roused && kind.weaknesses[boss.wounds] == blow.terrain;
  if (!wounds && blow.terrain == ai::Weakness::trap) return false;
  if (wounds) turn.tell(Happened::wounded, boss, ++boss.wounds);
  boss.safe_ticks = kBossSafeTicks;
  if (boss.wounds == std::ssize(kind.weaknesses)) {
    beat(turn, boss);
  } else if (blow.terrain == ai::Weakness::pit) {
    climb_out_of_pit(turn, boss);
  } else {
    stun(turn, boss, wounds ? kCrashStunTicks : kind.stun_ticks,
         {blow.direction * kKnockback.x, kKnockback.y});
  }
  return true;
}

/// The exit stays sealed until a boss is beaten, and it can be beaten only where the level means it
/// to be. So one that has lost its quarry and cannot walk back to its post burrows there.
void recall_stranded_bosses(const Turn& turn) {
  if (turn.state.tick % kStrandingCheckTicks != 0) return;
  for (const int index : turn.world.bosses()) {
    Enemy& boss = turn.state.enemies[index];
    const bool at_a_loss = boss.action == Action::moving && boss.brain.mode != ai::Mode::chase &&
                           !boss.brain.follower.leaping();
    if (!at_a_loss || !is_stranded(turn, boss)) continue;
    turn.tell(Happened::burrowed, boss);
    respawn(boss, turn.state, turn.world);
    turn.tell(Happened::burrowed, boss);
  }
}

bool boss_stands(const State& state, const World& world) {
  return std::ranges::any_of(world.bosses(),
                             [&](int index) { return !state.enemies[index].is_finished(); });
}

std::optional<int> boss_near(const State& state, const World& world, Vec at, int range) {
  for (const int index : world.bosses()) {
    const Enemy& boss = state.enemies[index];
    if (!boss.is_finished() && within(boss.body.feet, at, range)) return index;
  }
  return std::nullopt;
}

}  // namespace hollowrun::sim
