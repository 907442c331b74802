#include "hollowrun/sim/secrets.hpp"

#include <algorithm>

#include "hollowrun/physics/step.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

using level::Charm;

constexpr int kWitnessReach = tiles(14);  // More than a throw is aimed over.

/// A feather is never owned in this sense, since another is always of use.
bool owns_ware(const Gear& gear, Charm charm) {
  switch (charm) {
    case Charm::soft_boots: return gear.soft_boots;
    case Charm::dusk_cloak: return gear.dusk_cloak;
    case Charm::heavy_pebbles: return gear.heavy_pebbles;
    case Charm::fox_tail: return gear.fox_tail;
    case Charm::none:
    case Charm::feather: break;
  }
  return false;
}

/// The middle of a cracked wall in it that has been broken.
std::optional<Vec> breach_of(const Turn& turn, const level::Secret& secret) {
  for (const physics::Change& change : turn.state.changes) {
    const level::Contraption& wall = turn.contraption(change.contraption);
    if (wall.kind == level::ContraptionKind::cracked_wall &&
        box_of(wall.area).overlaps(box_of(secret.area)))
      return box_of(wall.area).centre();
  }
  return std::nullopt;
}

void look_into(const Turn& turn, const Player& player, int index) {
  const level::Secret& secret = turn.world.level().secrets[index];
  const Vec middle = turn.box_of(player).centre();
  if (!box_of(secret.area).grown(kWitnessReach).overlaps(box_round(middle, 1))) return;
  const std::optional<Vec> at =
      secret.area.contains(tile_of(middle)) ? middle : breach_of(turn, secret);
  if (!at) return;
  turn.state.secrets[index] = Discovery::found;
  turn.tell(Happened::found_secret, *at, player.id, index);
}

void take_prize(const Turn& turn, Player& player, int index) {
  const level::Secret& secret = turn.world.level().secrets[index];
  if (secret.prize == nullptr || !turn.box_of(player).overlaps(box_of(secret.heart))) return;
  const bool is_spare = owns_ware(player.gear, secret.prize->charm);
  turn.state.secrets[index] = is_spare ? Discovery::spent : Discovery::taken;
  if (is_spare || secret.prize->is_relic()) {
    player.gems += secret.prize->worth_gems;
    player.banked_gems += secret.prize->worth_gems;
  }
  hand_out_charms(turn.state, turn.world);
  turn.tell(Happened::took_prize, centre_of(secret.heart), player.id, index);
}

Charm charm_held(const State& state, const World& world, std::size_t index) {
  const level::Prize* prize = world.level().secrets[index].prize;
  return prize != nullptr && state.secrets[index] == Discovery::taken ? prize->charm : Charm::none;
}

}  // namespace

void seek_secrets(State& state, const World& world, Player& player, Events& events) {
  const Turn turn{state, world, events};
  for (int index = 0; index < std::ssize(state.secrets); ++index) {
    if (state.secrets[index] == Discovery::hidden) look_into(turn, player, index);
    if (state.secrets[index] == Discovery::found) take_prize(turn, player, index);
  }
}

void hand_out_charms(State& state, const World& world) {
  unsigned charms = 0;
  for (std::size_t index = 0; index < state.secrets.size(); ++index) {
    const Charm charm = charm_held(state, world, index);
    if (charm != Charm::none) charms |= 1U << static_cast<int>(charm);
  }
  for (std::size_t index = 0; index < state.items_taken.size(); ++index) {
    const level::Prize* prize = world.level().items[index].prize;
    if (state.items_taken[index] && prize != nullptr && !prize->is_relic())
      charms |= 1U << static_cast<int>(prize->charm);
  }
  for (Player& player : state.players) player.charms = static_cast<std::uint8_t>(charms);
}

bool spend_found_feather(State& state, const World& world) {
  for (std::size_t index = 0; index < state.secrets.size(); ++index) {
    if (charm_held(state, world, index) != Charm::feather) continue;
    state.secrets[index] = Discovery::spent;
    hand_out_charms(state, world);
    return true;
  }
  return false;
}

bool enjoys(const Player& player, Charm charm) {
  return player.has_charm(charm) || owns_ware(player.gear, charm);
}

int secrets_found(std::span<const Discovery> secrets) {
  return static_cast<int>(std::ssize(secrets) - std::ranges::count(secrets, Discovery::hidden));
}

bool is_veiled(const State& state, const World& world, TilePos at) {
  for (std::size_t index = 0; index < state.secrets.size(); ++index) {
    if (state.secrets[index] == Discovery::hidden && world.level().secrets[index].area.contains(at))
      return true;
  }
  return false;
}

}  // namespace hollowrun::sim
