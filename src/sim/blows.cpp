#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/goals.hpp"
#include "turn.hpp"

// What a blow does to whoever it hits.
namespace hollowrun::sim {
namespace {

constexpr int kStaggerTicks = 12;
constexpr int kFlinchTicks = seconds(0.4);
constexpr int kPitLipHeight = tiles(2);
constexpr int kPitStaggerTicks = 24;
constexpr int kPlatesBrokenByTerrain = 2;
constexpr int kPlatedSafeTicks = seconds(1.2);

void faint(const Turn& turn, Player& player) {
  State& state = turn.state;
  player.action = Action::finished;
  ++state.tally.deaths;
  turn.tell(Happened::died, player);
  spill_gems(turn, player);
  if (std::ranges::all_of(state.players, &Player::is_finished)) state.outcome = Outcome::dead;
}

bool lose_heart(const Turn& turn, Player& player) {
  if (player.safe_ticks > 0) return false;
  player.safe_ticks = kSafeAfterHitTicks;
  if (player.gear.invulnerable) return true;
  ++turn.state.tally.damage;
  if (--player.hearts > 0) return true;
  // One from a secret goes first, since it would not outlast the level.
  const bool is_charmed = spend_found_feather(turn.state, turn.world);
  if (is_charmed || player.gear.feathers > 0) {
    if (!is_charmed) --player.gear.feathers;
    player.hearts = player.gear.heart_capacity;
    turn.tell(Happened::revived, player);
  } else {
    faint(turn, player);
  }
  return true;
}

void pull_from_pit(const Turn& turn, Player& player) {
  turn.tell(Happened::fell_in_pit, player);
  set_down(player,
           {.feet = player.safe_ground,
            .stance = physics::Stance::grounded,
            .facing = player.body.facing},
           turn.world, turn.terrain());
  stagger(player, kPitStaggerTicks);
}

/// Says whether the pit that they are in is a trial's.
bool restart_trial(const Turn& turn, Player& player) {
  const Vec pit = player.body.feet;
  const physics::Tuning& tuning = turn.world.player_tuning();
  for (const level::Trial& trial : turn.world.level().trials) {
    if (!trial.area.contains(tile_of_feet(pit))) continue;
    physics::Body body = body_in(trial.start, tuning, turn.terrain());
    if (overlaps_rock(box_at(body.feet, tuning), turn.terrain())) continue;  // A shut door.
    body.facing = box_of(trial.area).centre().x < body.feet.x ? -1 : 1;
    body.jump_held = player.body.jump_held;
    set_down(player, body, turn.world, turn.terrain());
    turn.tell(Happened::failed_trial, pit, player.id);
    return true;
  }
  return false;
}

bool strike_player(const Turn& turn, Player& player, const Blow& blow) {
  if (turn.state.outcome != Outcome::playing) return false;
  if (blow.terrain == ai::Weakness::pit && blow.downfall != Downfall::drowned &&
      restart_trial(turn, player))
    return false;
  const bool hurts = lose_heart(turn, player);
  if (hurts && !player.gear.invulnerable)
    drop_idol(turn, player, {-blow.direction * kKeyKnock.x, kKeyKnock.y});
  if (blow.terrain == ai::Weakness::pit) {
    if (!player.is_finished()) pull_from_pit(turn, player);
  } else if (hurts) {
    knock_loose(player.body, {blow.direction * kKnockback.x, kKnockback.y});
    player.thrown = true;
    stagger(player, kStaggerTicks);
    turn.tell(Happened::hurt, player);
    if (!player.gear.invulnerable) spill_gems(turn, player);
  }
  return hurts;
}

void daze(const Turn& turn, Enemy& enemy, int ticks, Vec knock) {
  if (enemy.action == Action::asleep) turn.tell(Happened::woke, enemy);
  enemy.gallop_ticks = 0;
  enemy.action = Action::stunned;
  enemy.action_ticks = ticks;
  enemy.watching = {};
  knock_loose(enemy.body, knock);
  turn.tell(Happened::stunned, enemy);
}

bool dodges(const Enemy& outlaw, const Blow& blow) {
  const ai::Brain& brain = outlaw.brain;
  const bool is_intent = brain.mode != ai::Mode::patrol && brain.mode != ai::Mode::go_home &&
                         brain.lead.source != ai::Lead::Source::hunch;
  return blow.terrain && is_wary(outlaw) && !is_intent;
}

/// Says whether any plates are left. One that has fallen in a pit burrows back to its post.
bool break_plates(const Turn& turn, Enemy& enemy, const Blow& blow) {
  const ai::Kind& kind = turn.kind_of(enemy);
  const bool is_dodging = enemy.safe_ticks == 0 && dodges(enemy, blow);
  if (enemy.safe_ticks == 0 && !is_dodging) {
    enemy.wounds =
        std::min(kind.plates, enemy.wounds + (blow.terrain ? kPlatesBrokenByTerrain : 1));
    turn.tell(Happened::wounded, enemy, enemy.wounds);
    if (enemy.wounds == kind.plates) return false;
    enemy.safe_ticks = kPlatedSafeTicks;
    stun(turn, enemy, kind.stun_ticks, {blow.direction * blow.knock.x, blow.knock.y});
  }
  if (blow.terrain != ai::Weakness::pit && !is_dodging) return true;
  turn.tell(Happened::burrowed, enemy);
  respawn(enemy, turn.state, turn.world);
  enemy.safe_ticks = kPlatedSafeTicks;
  turn.tell(Happened::burrowed, enemy);
  return true;
}

bool strike_enemy(const Turn& turn, Enemy& enemy, const Blow& blow) {
  const ai::Kind& kind = turn.kind_of(enemy);
  if (kind.is_boss()) return strike_boss(turn, enemy, blow);
  if (enemy.action == Action::petrified && !blow.terrain) return false;
  const bool is_heavy = blow.squashes || (blow.terrain && blow.terrain != ai::Weakness::wall);
  if (kind.plates > 0 && is_heavy && break_plates(turn, enemy, blow)) return true;
  if (blow.terrain == ai::Weakness::wall) {
    stun(turn, enemy, kCrashStunTicks, {blow.direction * kKnockback.x, kKnockback.y});
  } else if (blow.terrain == ai::Weakness::pit) {
    finish_enemy(turn, enemy, enemy.downfall != Downfall::none ? enemy.downfall : Downfall::pit);
  } else if (blow.terrain) {
    finish_enemy(turn, enemy, blow.downfall != Downfall::none ? blow.downfall : Downfall::trap);
  } else if (blow.squashes && (kind.squashable || kind.plates > 0)) {
    finish_enemy(turn, enemy, Downfall::stomp);
  } else if (blow.is_pebble && has_key(turn.state, enemy) &&
             (is_on_guard(enemy) || enemy.watching.is_player() || kind.flees)) {
    daze(turn, enemy, kFlinchTicks * blow.stun_percent / 100, {});
  } else {
    stun(turn, enemy, kind.stun_ticks * blow.stun_percent / 100,
         {blow.direction * blow.knock.x, blow.knock.y});
  }
  return true;
}

}  // namespace

bool is_wary(const Enemy& outlaw) { return outlaw.wounds >= kPlatesBrokenByTerrain; }

bool strike(const Turn& turn, ActorId victim, const Blow& blow) {
  if (turn.state.actor(victim).is_finished()) return false;
  return victim.is_player() ? strike_player(turn, turn.state.players[victim.index], blow)
                            : strike_enemy(turn, turn.state.enemies[victim.index], blow);
}

void stagger(Player& player, int ticks) {
  if (player.is_finished()) return;
  player.action = Action::stunned;
  player.action_ticks = ticks;
}

void crush(const Turn& turn, const Actor& actor, Vec from, Downfall downfall) {
  strike(turn, actor.id,
         {.terrain = ai::Weakness::trap,
          .direction = actor.body.feet.x < from.x ? -1 : 1,
          .downfall = downfall});
}

void stun(const Turn& turn, Enemy& enemy, int ticks, Vec knock) {
  if (turn.kind_of(enemy).plates == 0) knock_key_loose(turn, enemy);
  daze(turn, enemy, ticks, knock);
}

void finish_enemy(const Turn& turn, Enemy& enemy, Downfall downfall) {
  knock_key_loose(turn, enemy);
  const std::optional<level::ContraptionKind> cause = contraption_behind(downfall);
  // Whoever falls through a floor is seen to go at its edge, and not at the bottom.
  if (cause && enemy.downfall == Downfall::none)
    turn.state.mishaps.push_back({enemy.body.feet, *cause});
  enemy.downfall = downfall;
  enemy.action = Action::finished;
  enemy.brain = {};
  enemy.watching = {};
  enemy.body.velocity = {};
  ++turn.state.tally.enemies_finished;
  const bool in_pit = is_harmful(turn.world.layout().square(tile_of_feet(enemy.body.feet)).tile);
  if (downfall != Downfall::drowned)
    drop_gems(turn, enemy.body.feet - Vec{0, in_pit ? kPitLipHeight : 0}, turn.kind_of(enemy).gems);
  turn.tell(Happened::finished, enemy, static_cast<int>(downfall));
}

}  // namespace hollowrun::sim
