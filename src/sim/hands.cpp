#include <algorithm>

#include "crowd.hpp"
#include "hollowrun/sim/offers.hpp"

// What pressing up does, for players and hunters alike.
namespace hollowrun::sim {
namespace {

using level::ContraptionKind;

constexpr int kHandReach = tiles(0.45);
constexpr int kPoleReach = tiles(7);  // A hunter works a lamp or a bell from beneath.
constexpr int kMouthReach = tiles(1.3);
constexpr int kBaitTicks = seconds(6);
constexpr int kMealTicks = seconds(3);
constexpr int kFightCarryTiles = 10;

Box reach_of(const Actor& actor, const World& world) {
  return body_box(actor.body, world.tuning_of(actor.id)).grown(kHandReach);
}

void try_to_feed(const Turn& turn, Enemy& enemy) {
  const ai::Kind& kind = turn.kind_of(enemy);
  const Box mouth = turn.box_of(enemy);
  if (const auto bait = bait_near(turn, mouth.centre(), kind.takes_bait ? kMouthReach : 0)) {
    turn.state.things[*bait].phase = LooseThing::Phase::spent;
    turn.state.things[*bait].since_tick = turn.state.tick;
    return feed(turn, enemy, kBaitTicks);
  }
  if (!turn.world.has_relations(enemy.id.index)) return;
  const Actor* prey = Crowd(turn).first_in(mouth.grown(kHandReach), [&](const Actor& actor) {
    return turn.relation_of(enemy, actor) == ai::Relation::eats;
  });
  if (prey == nullptr) return;
  finish_enemy(turn, turn.state.enemies[prey->id.index], Downfall::eaten);
  feed(turn, enemy, kMealTicks);
}

/// The greater kind wins, or else whoever began it, and is left dazed.
void try_to_fight(const Turn& turn, Enemy& enemy) {
  const Actor* found = Crowd(turn).first_in(
      turn.box_of(enemy).grown(kHandReach),
      [&](const Actor& actor) { return turn.relation_of(enemy, actor) == ai::Relation::fights; });
  if (found == nullptr) return;
  Enemy& rival = turn.state.enemies[found->id.index];
  const bool wins = !rival.is_up() || turn.kind_of(enemy).gems >= turn.kind_of(rival).gems;
  turn.tell(Happened::crashed, enemy);
  turn.make_noise({enemy.id, turn.box_of(enemy).centre(), kFightCarryTiles});
  finish_enemy(turn, wins ? rival : enemy, Downfall::fight);
  stun(turn, wins ? enemy : rival, kCrashStunTicks, {});
}

}  // namespace

void feed(const Turn& turn, Enemy& enemy, int ticks) {
  enemy.action = Action::feeding;
  enemy.action_ticks = ticks;
  enemy.watching = {};
  enemy.brain.errand.reset();
  turn.tell(Happened::fed, enemy);
}

bool would_fight(const Turn& turn, const Enemy& enemy, const Actor& rival) {
  const auto is_roused = [](const Enemy& one) {
    return one.brain.mode != ai::Mode::patrol && one.brain.mode != ai::Mode::go_home;
  };
  return is_roused(enemy) || is_roused(turn.state.enemies[rival.id.index]);
}

std::optional<int> contraption_at_hand(const State& state, const World& world, const Actor& actor) {
  const Box hand = reach_of(actor, world);
  const Vec middle = hand.centre();
  const auto area_of = [&](int index) { return box_of(world.layout().contraptions()[index].area); };
  const auto gap_to = [&](int index) { return squared_length(area_of(index).centre() - middle); };
  std::optional<int> nearest;
  for (const int index : world.contraptions_near(tile_of(middle))) {
    Box reach = hand;
    if (actor.id.is_enemy() && world.layout().contraptions()[index].kind == ContraptionKind::lamp) {
      if (state.workings[index].phase != Working::Phase::sprung) continue;
      reach.top -= kPoleReach;
    }
    if (actor.id.is_enemy() && world.layout().contraptions()[index].kind == ContraptionKind::bell &&
        world.kind_of(actor.id.index).springs_traps)
      reach.top -= kPoleReach;
    if (reach.overlaps(area_of(index)) && (!nearest || gap_to(index) < gap_to(*nearest)) &&
        would_work(state, world, index, level::Force::hand) &&
        sense::clear_line(middle, area_of(index).centre(), terrain_of(state, world)))
      nearest = index;
  }
  return nearest;
}

std::optional<int> thing_at_hand(const State& state, const World& world, const Player& player) {
  if (thing_held(state, player)) return std::nullopt;
  const Box hand = reach_of(player, world);
  for (int index = 0; index < std::ssize(state.things); ++index) {
    const LooseThing& thing = state.things[index];
    if (thing.phase == LooseThing::Phase::lying && hand.overlaps(box_round(thing.at, kHandReach)))
      return index;
  }
  return std::nullopt;
}

void use_hands(const Turn& turn, Player& player) {
  const bool reaches = player.held.upright() < 0;
  // On a ledge, a vine or a rope, or in water, up is a way to move.
  const physics::Stance stance = player.body.stance;
  const bool moves = stance != physics::Stance::grounded && stance != physics::Stance::airborne;
  player.up_is_spent = reaches && (player.up_is_spent || moves);
  if (!reaches || player.up_is_spent || !player.is_up()) return;
  if (const auto index = contraption_at_hand(turn.state, turn.world, player)) {
    player.up_is_spent = work(turn, *index, level::Force::hand, player.id);
  } else if (const auto thing = thing_at_hand(turn.state, turn.world, player)) {
    player.up_is_spent = true;
    turn.state.things[*thing] = {LooseThing::Phase::held, turn.state.tick, player.id,
                                 hand_of(player, turn.world)};
    turn.tell(Happened::took_thing, player, *thing);
  } else if (const auto offer = offer_at_hand(turn.state, turn.world, player)) {
    // Up that is held while running past buys nothing.
    player.up_is_spent = true;
    if (player.held.across() == 0) buy(turn, player, *offer);
  }
}

void use_hands(const Turn& turn, Enemy& enemy) {
  if (enemy.held.upright() >= 0 || enemy.action != Action::moving || !enemy.brain.errand) return;
  if (enemy.brain.errand->aim == ai::Errand::Aim::eat) return try_to_feed(turn, enemy);
  if (enemy.brain.errand->aim == ai::Errand::Aim::fight) return try_to_fight(turn, enemy);
  if (enemy.brain.errand->aim == ai::Errand::Aim::snare) return set_snare(turn, enemy);
  if (!turn.kind_of(enemy).hands) return;
  if (const auto index = contraption_at_hand(turn.state, turn.world, enemy))
    work(turn, *index, level::Force::hand, enemy.id);
}

}  // namespace hollowrun::sim
