#include "crowd.hpp"

// What comes of one actor touching another.
namespace hollowrun::sim {
namespace {

constexpr int kStompForgiveness = tiles(0.4);
constexpr int kStompCarryTiles = 8;
constexpr int kPinchStunPercent = 200;
constexpr int kBracedStunPercent = 40;  // Time to take its key, and none to stroll away.

bool comes_down_on(const Turn& turn, const Player& player, const Enemy& enemy) {
  const int fall = player.body.feet.y - player.was_at.y;
  const int top_was_at = turn.box_of(enemy).top - enemy.body.velocity.y;
  const physics::Stance stance = player.body.stance;
  return (stance == physics::Stance::airborne || stance == physics::Stance::swinging) &&
         fall > enemy.body.velocity.y && player.was_at.y <= top_was_at + kStompForgiveness;
}

bool can_be_stomped(const Turn& turn, const Enemy& enemy) {
  return turn.kind_of(enemy).stompable && !has_learned(enemy.brain, ai::Lesson::Topic::stomps);
}

void stomp(const Turn& turn, Player& player, Enemy& enemy) {
  knock_loose(player.body, player.body.velocity);
  rebound(player.body, turn.world.player_tuning());
  turn.tell(Happened::stomped, enemy);
  turn.make_noise({player.id, turn.box_of(player).centre(), kStompCarryTiles});
  const bool is_braced =
      has_key(turn.state, enemy) && is_on_guard(enemy) && turn.kind_of(enemy).plates == 0;
  strike(turn, enemy.id, {.stun_percent = is_braced ? kBracedStunPercent : 100, .squashes = true});
  if (enemy.is_finished() || turn.kind_of(enemy).roaming != ai::Roaming::hunts) return;
  feel_stomp(enemy.brain, turn.state.tick);
  if (!can_be_stomped(turn, enemy))
    turn.tell(Happened::learned, enemy, static_cast<int>(ai::Lesson::Topic::stomps));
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

/// Outside its attack, a hunter that has one hurts only a player who moves into it. So nobody is
/// worn down where they stand, or as they flee, without a wind-up to answer.
bool touch_hurts(const Turn& turn, const Player& player, const Enemy& enemy) {
  const ai::Attack& attack = turn.kind_of(enemy).attack;
  if (turn.kind_of(enemy).flees) return false;
  // Nobody is hurt for taking it for a bush, until it has shown itself.
  if (turn.kind_of(enemy).mimics &&
      (player.sneaking || is_disguised(enemy.brain, turn.kind_of(enemy))))
    return enemy.action == Action::attacking;
  if (turn.kind_of(enemy).feels_strokes && !stirs_water(player))
    return enemy.action == Action::attacking;
  // A hunter brushes past a bush without knowing what is in it.
  if (player.hidden && enemy.watching != player.id && !turn.kind_of(enemy).swims()) return false;
  if (!attack.winds_up()) return true;
  if (attack.strikes_bodily() && enemy.action == Action::attacking) return true;
  if (is_ramming(enemy, turn.kind_of(enemy)) && enemy.body.velocity.x != 0) return true;
  const auto box_before = [&](const Actor& actor) {
    return turn.box_of(actor).moved(actor.was_at - actor.body.feet);
  };
  const Vec toward = turn.box_of(enemy).centre() - turn.box_of(player).centre();
  const Vec moved = player.body.feet - player.was_at;
  const bool closes = moved.x * toward.x + moved.y * toward.y > 0;
  const physics::Stance stance = player.body.stance;
  const bool stands =
      (stance == physics::Stance::grounded || stance == physics::Stance::swimming) &&
      player.body.velocity.x == 0;
  return closes && !stands && !box_before(player).overlaps(box_before(enemy));
}

void touch(const Turn& turn, Player& player, Enemy& enemy) {
  const Box box = turn.box_of(enemy);
  const Box body = turn.box_of(player);
  if (player.is_finished() || (is_hidden_by_water(player) && !turn.kind_of(enemy).swims()) ||
      !body.overlaps(box.grown(kStompMargin)))
    return;
  if (!player.thrown && can_be_stomped(turn, enemy) && comes_down_on(turn, player, enemy)) {
    stomp(turn, player, enemy);
  } else if (body.overlaps(box) && slides_into(turn, player, enemy)) {
    trip(turn, player, enemy);
  } else if (body.overlaps(box) && touch_hurts(turn, player, enemy)) {
    // Back the way they came, so a bite is never a way through.
    const int away = player.body.feet.x < enemy.body.feet.x ? -1 : 1;
    const int heading = sign(player.body.velocity.x);
    enemy.landed_blow |= strike(turn, player.id, {.direction = heading != 0 ? -heading : away});
  }
}

void trample(const Turn& turn, Crowd& crowd, const Enemy& enemy) {
  const Actor* victim = crowd.first_in(turn.box_of(enemy), [&](const Actor& actor) {
    return turn.relation_of(enemy, actor) == ai::Relation::tramples;
  });
  if (victim != nullptr) crush(turn, *victim, enemy.body.feet, Downfall::trampled);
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

/// A chaser takes it for a bush too.
void pinch_passer_by(const Turn& turn, Crowd& crowd, Enemy& mimic) {
  const Actor* other = crowd.first_in(turn.box_of(mimic), [&](const Actor& actor) {
    return actor.id.is_enemy() && is_on_guard(turn.state.enemies[actor.id.index]);
  });
  if (other == nullptr ||
      !strike(turn, other->id, {.knock = kTripKnock, .stun_percent = kPinchStunPercent}))
    return;
  turn.tell(Happened::attacked, mimic);
  come_round(mimic.brain, mimic.body.feet, turn.state.tick, turn.kind_of(mimic));
}

}  // namespace

void resolve_contacts(const Turn& turn) {
  Crowd crowd(turn);
  for (Enemy& enemy : turn.state.enemies) {
    const bool stampedes = is_ramming(enemy, turn.kind_of(enemy)) || enemy.gallop_ticks > 0;
    if (stampedes && turn.world.has_relations(enemy.id.index)) trample(turn, crowd, enemy);
    if (is_ramming(enemy, turn.kind_of(enemy))) bowl_over_another(turn, crowd, enemy);
    if (is_disguised(enemy.brain, turn.kind_of(enemy)) && enemy.is_up())
      pinch_passer_by(turn, crowd, enemy);
    for (Player& player : turn.state.players) {
      if (enemy.is_up() && turn.state.outcome == Outcome::playing) touch(turn, player, enemy);
    }
  }
}

}  // namespace hollowrun::sim
