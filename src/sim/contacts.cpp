#include "crowd.hpp"

// What comes of one actor touching another.
namespace hollowrun::sim {
namespace {

constexpr int kStompForgiveness = tiles(0.4);
constexpr int kStompCarryTiles = 8;

bool comes_down_on(const Turn& turn, const Player& player, const Enemy& enemy) {
  const int fall = player.body.feet.y - player.was_at.y;
  const int top_was_at = turn.box_of(enemy).top - enemy.body.velocity.y;
  const physics::Stance stance = player.body.stance;
  return (stance == physics::Stance::airborne || stance == physics::Stance::swinging) &&
         fall > enemy.body.velocity.y && player.was_at.y <= top_was_at + kStompForgiveness;
}

void stomp(const Turn& turn, Player& player, const Enemy& enemy) {
  knock_loose(player.body, player.body.velocity);
  rebound(player.body, turn.world.player_tuning());
  turn.tell(Happened::stomped, enemy);
  turn.make_noise({player.id, turn.box_of(player).centre(), kStompCarryTiles});
  strike(turn, enemy.id, {.squashes = true});
}

bool slides_into(const Turn& turn, const Player& player, const Enemy& enemy) {
  const ai::Kind& kind = turn.kind_of(enemy);
  return kind.light && !kind.is_boss() && player.body.manoeuvre == physics::Manoeuvre::sliding &&
         magnitude(player.body.velocity.x) >= turn.world.player_tuning().run_speed;
}

void trip(const Turn& turn, const Player& player, const Enemy& enemy) {
  turn.tell(Happened::tripped, enemy);
  turn.make_noise({player.id, turn.box_of(player).centre(), kStompCarryTiles});
  strike(turn, enemy.id, {.knock = kTripKnock});
}

/// Outside its attack, a hunter that has one hurts only in a collision with a player on the move.
/// So nobody is worn down where they stand without a wind-up to answer.
bool touch_hurts(const Turn& turn, const Player& player, const Enemy& enemy) {
  const ai::Attack& attack = turn.kind_of(enemy).attack;
  // A hunter brushes past a bush without knowing what is in it.
  if (player.hidden && enemy.watching != player.id) return false;
  if (!attack.winds_up()) return true;
  if (attack.strikes_bodily() && enemy.action == Action::attacking) return true;
  if (is_ramming(enemy, turn.kind_of(enemy)) && enemy.body.velocity.x != 0) return true;
  const auto box_before = [&](const Actor& actor) {
    return turn.box_of(actor).moved(actor.was_at - actor.body.feet);
  };
  const physics::Stance stance = player.body.stance;
  const bool stands =
      (stance == physics::Stance::grounded || stance == physics::Stance::swimming) &&
      player.body.velocity.x == 0;
  return !stands && !box_before(player).overlaps(box_before(enemy));
}

void touch(const Turn& turn, Player& player, Enemy& enemy) {
  const Box box = turn.box_of(enemy);
  const Box body = turn.box_of(player);
  if (player.is_finished() || is_hidden_by_water(player) || !body.overlaps(box.grown(kStompMargin)))
    return;
  if (!player.thrown && turn.kind_of(enemy).stompable && comes_down_on(turn, player, enemy)) {
    stomp(turn, player, enemy);
  } else if (body.overlaps(box) && slides_into(turn, player, enemy)) {
    trip(turn, player, enemy);
  } else if (body.overlaps(box) && touch_hurts(turn, player, enemy)) {
    enemy.landed_blow |=
        strike(turn, player.id, {.direction = player.body.feet.x < enemy.body.feet.x ? -1 : 1});
  }
}

void bowl_over_another(const Turn& turn, Crowd& crowd, const Enemy& rammer) {
  const Actor* other = crowd.first_in(turn.box_of(rammer), [&](const Actor& actor) {
    return actor.id.is_enemy() && actor.id != rammer.id && actor.is_up();
  });
  const int facing = rammer.body.facing;
  if (other == nullptr || !strike(turn, other->id, {.direction = facing, .knock = kBowledOver}))
    return;
  turn.tell(Happened::crashed, rammer);
  strike(turn, rammer.id, {.direction = -facing, .knock = {kBowledOver.x / 3, kBowledOver.y}});
}

}  // namespace

void resolve_contacts(const Turn& turn) {
  Crowd crowd(turn);
  for (Enemy& enemy : turn.state.enemies) {
    if (is_ramming(enemy, turn.kind_of(enemy))) bowl_over_another(turn, crowd, enemy);
    for (Player& player : turn.state.players) {
      if (enemy.is_up() && turn.state.outcome == Outcome::playing) touch(turn, player, enemy);
    }
  }
}

}  // namespace hollowrun::sim
