#include "hollowrun/sim/goals.hpp"

#include <algorithm>
#include <bit>

#include "turn.hpp"

// What winning an objective sets off, and what each goal does on every tick.
namespace hollowrun::sim {
namespace {

using level::Goal;

constexpr int kDarkSightForBeacon = tiles(2.5);
constexpr int kHumEveryTicks = seconds(1.5);
constexpr int kHumCarryTiles = 13;

bool holds_idol(const State& state, const level::Level& level) {
  return level.goal == Goal::heist && (state.keys & level.objectives) != 0;
}

/// A sneak muffles it.
void hum(const Turn& turn) {
  const Player& bearer = turn.state.players.front();
  if (turn.state.tick % kHumEveryTicks != 0 || bearer.sneaking) return;
  turn.tell(Happened::idol_hummed, bearer);
  turn.make_noise({bearer.id, turn.box_of(bearer).centre(), kHumCarryTiles});
}

}  // namespace

bool is_lost(const StrayKey& key, const level::Level& level) {
  return key.phase == StrayKey::Phase::loose && level.is_objective(key.colour) &&
         design_of(level.goal).can_be_lost && !key.carrier.is_enemy();
}

level::KeySet keys_won(const State& state, const level::Level& level) {
  level::KeySet keys = state.keys;
  for (const StrayKey& key : state.stray_keys) {
    if (is_lost(key, level)) keys |= level::key_bit(key.colour);
  }
  return keys;
}

bool is_at_climax(const State& state, const level::Level& level) {
  return level.objectives != 0 && level.is_goal_met(keys_won(state, level));
}

int dark_sight_range(const State& state, const level::Level& level) {
  if (level.goal != Goal::beacons) return sense::kPitchDarkSight;
  if (level.is_goal_met(state.keys)) return sense::kBeyondAnySight;
  const int lit = std::popcount(static_cast<level::KeySet>(state.keys & level.objectives));
  return sense::kPitchDarkSight + kDarkSightForBeacon * lit;
}

std::optional<int> outlaw_of(const State& state, const World& world) {
  for (const StrayKey& key : state.stray_keys) {
    if (key.phase == StrayKey::Phase::carried && world.kind_of(key.carrier.index).plates > 0)
      return key.carrier.index;
  }
  return std::nullopt;
}

ai::Kind as_outlaw(const level::Outlaw& outlaw, ai::Kind kind) {
  kind.sight_range = kind.sight_range * outlaw.sight_percent / 100;
  kind.hearing_percent = kind.hearing_percent * outlaw.hearing_percent / 100;
  kind.wind_up_ticks = kind.wind_up_ticks * outlaw.wind_up_percent / 100;
  kind.stun_ticks = kind.stun_ticks * outlaw.stun_percent / 100;
  kind.tracks |= outlaw.tracks;
  kind.calls |= outlaw.calls;
  kind.watchful |= outlaw.watchful;
  kind.takes_bait |= outlaw.takes_bait;
  kind.shuns_fire |= outlaw.shuns_fire;
  return kind;
}

void win_objective(const Turn& turn, Player& player, const level::Key& objective) {
  const level::Level& level = turn.world.level();
  if (const int carry_tiles = design_of(level.goal).carry_tiles; carry_tiles > 0)
    turn.make_noise({player.id, centre_of(objective.at), carry_tiles});
  // An earlier lantern might be a short cut to the exit.
  if (level.goal == Goal::escape) player.checkpoint = objective.at;
  if (level.is_goal_met(turn.state.keys))
    turn.tell(Happened::exit_unsealed, box_of(level.exit).centre());
}

void drop_idol(const Turn& turn, const Player& player, Vec velocity) {
  const level::Level& level = turn.world.level();
  if (!holds_idol(turn.state, level)) return;
  const int colour =
      std::countr_zero(static_cast<level::KeySet>(turn.state.keys & level.objectives));
  lose_objective(turn, colour, turn.box_of(player).centre(), velocity);
}

void run_goal(const Turn& turn) {
  if (turn.state.outcome != Outcome::playing) return;
  const level::Level& level = turn.world.level();
  if (holds_idol(turn.state, level)) hum(turn);
  mime_goal(turn.state, turn.world, turn.events);
  net_captives(turn);
  drown(turn);
}

void mime_goal(State& state, const World& world, Events& events) {
  const Turn turn{state, world, events};
  if (world.level().goal == Goal::rescue) move_captives(turn);
  if (world.level().goal == Goal::escape && is_at_climax(state, world.level())) raise_tide(turn);
}

}  // namespace hollowrun::sim
