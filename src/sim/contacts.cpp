#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kStompForgiveness = tiles(0.4);
constexpr int kStompMargin = tiles(0.15);  // A stomp reaches a little wider than a touch hurts.
constexpr int kStompCarryTiles = 8;
constexpr Vec kBowledOver{tiles_per_second(13), -tiles_per_second(10)};

void stomp(const Turn& turn, int index) {
  const ai::Kind& kind = turn.world.kind_of(index);
  const Enemy& enemy = turn.state.enemies[index];
  rebound(turn.state.player.body, physics::kPlayerTuning);
  turn.tell(Happened::stomped, enemy.body.feet, index);
  turn.make_noise(turn.player_box().centre(), kStompCarryTiles);
  if (kind.squashable) {
    finish_enemy(turn, index);
  } else {
    stun(turn, index, kind.stun_ticks, {});
  }
}

void touch_player(const Turn& turn, int index, Vec player_was_at) {
  const Player& player = turn.state.player;
  Enemy& enemy = turn.state.enemies[index];
  const ai::Kind& kind = turn.world.kind_of(index);
  const Box box = touch_box(enemy.body.feet, kind);
  const Box body = turn.player_box();
  if (!body.overlaps(box.grown(kStompMargin))) return;
  const int fall = player.body.feet.y - player_was_at.y;
  const int top_was_at = box.top - enemy.body.velocity.y;
  const bool from_above = fall > enemy.body.velocity.y &&
                          player_was_at.y <= top_was_at + kStompForgiveness &&
                          player.body.stance == physics::Stance::airborne;
  if (from_above && kind.stompable) return stomp(turn, index);
  // A hunter brushes past a bush without knowing what is in it.
  const bool unnoticed = player.hidden && !enemy.sees_player;
  if (body.overlaps(box) && !unnoticed) enemy.landed_blow = hurt_player(turn, enemy.body.feet);
}

void bowl_over_others(const Turn& turn, int charger) {
  const Enemy& enemy = turn.state.enemies[charger];
  const ai::Kind& kind = turn.world.kind_of(charger);
  const Box box = touch_box(enemy.body.feet, kind);
  for (int index = 0; index < std::ssize(turn.state.enemies); ++index) {
    const Enemy& other = turn.state.enemies[index];
    const ai::Kind& other_kind = turn.world.kind_of(index);
    if (index == charger || !is_up(other) || !other_kind.weaknesses.empty() ||
        !box.overlaps(touch_box(other.body.feet, other_kind))) {
      continue;
    }
    const int facing = enemy.body.facing;
    turn.tell(Happened::crashed, enemy.body.feet, charger);
    stun(turn, index, other_kind.stun_ticks, {facing * kBowledOver.x, kBowledOver.y});
    if (kind.weaknesses.empty())
      stun(turn, charger, kind.stun_ticks, {-facing * kBowledOver.x / 3, kBowledOver.y});
    return;
  }
}

}  // namespace

void resolve_contacts(const Turn& turn, Vec player_was_at) {
  for (int index = 0; index < std::ssize(turn.state.enemies); ++index) {
    const Enemy& enemy = turn.state.enemies[index];
    if (enemy.action == Action::attacking &&
        turn.world.kind_of(index).attack == ai::Attack::charge) {
      bowl_over_others(turn, index);
    }
    if (is_up(enemy) && turn.state.outcome == Outcome::playing)
      touch_player(turn, index, player_was_at);
  }
}

}  // namespace hollowrun::sim
