#include <algorithm>

#include "hollowrun/physics/ballistics.hpp"
#include "turn.hpp"

// Keys: in their places, on collars, knocked loose, and what taking the last one wakes.
namespace hollowrun::sim {
namespace {

using KeyPhase = StrayKey::Phase;

constexpr int kLiftReach = tiles(0.9);
constexpr int kCatchReach = tiles(0.35);
constexpr int kSnatchCarryTiles = 12;
constexpr int kKeyInFlightTicks = seconds(0.35);  // So that a stomp alone does not take it.
constexpr int kKeyLiesTicks = seconds(8);
constexpr int kKeyRadius = tiles(0.45);
constexpr int kKeyFootDepth = tiles(0.35);
constexpr int kKeyReturnSpeed = tiles_per_second(9);
constexpr int kKeyWithinReach = tiles(4);
constexpr int kCarrierCheckTicks = seconds(2);

const level::Key& key_of(const World& world, int colour) {
  return *std::ranges::find(world.level().keys, colour, &level::Key::colour);
}

Vec proven_place(const World& world, int colour) { return centre_of(key_of(world, colour).at); }

Vec collar_of(const Enemy& enemy, const ai::Kind& kind) {
  return enemy.body.feet - Vec{enemy.body.facing * kind.touch_half_width / 2, kind.touch_height};
}

void enter_phase(const Turn& turn, StrayKey& key, KeyPhase phase) {
  key.phase = phase;
  key.since_tick = turn.state.tick;
}

void wake_sleepers(const Turn& turn, const ai::Noise& toll) {
  const auto is_asleep = [](const Enemy& enemy) { return enemy.action == Action::asleep; };
  if (std::ranges::none_of(turn.state.enemies, is_asleep)) return;
  turn.tell(Happened::tolled, toll.at, toll.by);
  for (Enemy& enemy : turn.state.enemies) {
    if (is_asleep(enemy)) wake_up(turn, enemy, toll);
  }
}

void take_key(const Turn& turn, Player& player, int colour, Vec at) {
  State& state = turn.state;
  const level::Level& level = turn.world.level();
  const bool is_new = (keys_won(state, level) & level::key_bit(colour)) == 0;
  state.keys |= level::key_bit(colour);
  std::erase_if(state.stray_keys, [&](const StrayKey& key) { return key.colour == colour; });
  turn.tell(Happened::took_key, at, player.id, colour);
  if (is_new && level.is_objective(colour)) win_objective(turn, player, key_of(turn.world, colour));
  if (has_every_key(keys_won(state, level), level)) wake_sleepers(turn, {player.id, at});
}

bool can_lift(const Turn& turn, const Player& player, const Enemy& carrier) {
  const ai::Kind& kind = turn.kind_of(carrier);
  return is_key_exposed(carrier, kind, player) &&
         turn.box_of(player)
             .grown(kind.flees && !player.hidden ? kCatchReach : kLiftReach)
             .overlaps(turn.box_of(carrier)) &&
         sense::clear_line(turn.box_of(player).centre(), turn.box_of(carrier).centre(),
                           turn.terrain());
}

void lift_key(const Turn& turn, Player& player, const StrayKey key) {
  const bool unnoticed = player.sneaking || !turn.state.actor(key.carrier).is_up();
  turn.tell(Happened::lifted_key, key.at, player.id, int{unnoticed});
  if (!unnoticed) turn.make_noise({player.id, turn.box_of(player).centre(), kSnatchCarryTiles});
  take_key(turn, player, key.colour, key.at);
  Enemy& carrier = turn.state.enemies[key.carrier.index];
  if (const ai::Kind& kind = turn.kind_of(carrier); kind.flees)
    stun(turn, carrier, kind.stun_ticks, {player.body.facing * kKeyKnock.x, kKeyKnock.y});
}

/// Whether a player at `from` could get to this point and back, by easy moves.
bool is_within_reach(const Turn& turn, Vec from, Vec at) {
  const nav::Router& router = turn.world.player_router();
  const nav::PlaceId start = router.places().near(from);
  const nav::PlaceId place = router.places().near(at);
  const nav::Permit permit{doors_opened_by(turn.world.level(), turn.state.keys), true};
  return start != nav::kNowhere && place != nav::kNowhere &&
         within(router.places()[place].feet, at, kKeyWithinReach) &&
         router.route(start, place, permit) && router.route(place, start, permit);
}

bool is_out_of_reach(const Turn& turn, const StrayKey& key) {
  return !is_within_reach(turn, proven_place(turn.world, key.colour), key.at) &&
         !is_within_reach(turn, turn.state.players.front().safe_ground, key.at);
}

/// The level is proven with the key in its place, so no carrier may keep it from the player.
void follow_collar(const Turn& turn, StrayKey& key) {
  const Enemy& carrier = turn.state.enemies[key.carrier.index];
  key.at = collar_of(carrier, turn.kind_of(carrier));
  const bool is_settled = carrier.brain.mode == ai::Mode::patrol &&
                          !carrier.brain.follower.leaping() && !carrier.brain.errand;
  if (carrier.is_finished() ||
      (turn.state.tick % kCarrierCheckTicks == 0 && is_settled && is_out_of_reach(turn, key)))
    enter_phase(turn, key, KeyPhase::returning);
}

/// It waits for as long as it can be fetched, and otherwise turns up at the player's feet.
void let_lost_objective_fall(const Turn& turn, StrayKey& key) {
  const bool rests = tumble(turn, key.at, key.velocity, kKeyFootDepth) == physics::Impact::stopped;
  const Vec ground = turn.state.players.front().safe_ground;
  const bool is_due = (turn.state.tick - key.since_tick) % kCarrierCheckTicks == 0;
  if (!swallows(turn, tile_of(key.at + Vec{0, kKeyFootDepth})) &&
      (!rests || !is_due || is_within_reach(turn, ground, key.at)))
    return;
  key.at = ground - Vec{0, kKeyRadius};
  key.velocity = {};
  turn.tell(Happened::key_returned, key.at, {}, key.colour);
}

void let_key_fall(const Turn& turn, StrayKey& key) {
  if (is_lost(key, turn.world.level())) return let_lost_objective_fall(turn, key);
  const bool was_falling = key.velocity != Vec{};
  const bool rests = tumble(turn, key.at, key.velocity, kKeyFootDepth) == physics::Impact::stopped;
  if (swallows(turn, tile_of(key.at + Vec{0, kKeyFootDepth})) ||
      turn.state.tick - key.since_tick > kKeyLiesTicks ||
      (rests && was_falling && is_out_of_reach(turn, key)))
    enter_phase(turn, key, KeyPhase::returning);
}

/// Says whether it is back.
bool float_back(const Turn& turn, StrayKey& key) {
  const Vec home = proven_place(turn.world, key.colour);
  const int gap = distance(home, key.at);
  if (gap <= kKeyReturnSpeed) {
    turn.tell(Happened::key_returned, home, {}, key.colour);
    return true;
  }
  key.velocity = {(home.x - key.at.x) * kKeyReturnSpeed / gap,
                  (home.y - key.at.y) * kKeyReturnSpeed / gap};
  key.at = key.at + key.velocity;
  return false;
}

}  // namespace

/// Not from one that is after them, unless it is skidding, nor from one that has only flinched. Nor
/// while they reel from a blow: a bite must be no way to get behind it.
bool is_key_exposed(const Enemy& carrier, const ai::Kind& kind, const Player& player) {
  if (kind.is_quarry()) return kind.flees && player.is_up();
  const bool is_behind = (player.body.feet.x - carrier.body.feet.x) * carrier.body.facing < 0;
  const bool is_off_guard = !is_on_guard(carrier) || carrier.action == Action::recovering;
  return (carrier.is_up() ? is_behind && is_off_guard : carrier.action != Action::stunned) &&
         player.is_up() && (player.safe_ticks == 0 || player.unseen_ticks > 0);
}

bool has_every_key(level::KeySet keys, const level::Level& level) {
  return !level.keys.empty() && std::ranges::all_of(level.keys, [&](const level::Key& key) {
    return (keys & level::key_bit(key.colour)) != 0;
  });
}

void hang_key_on(State& state, const World& world, const Enemy& enemy) {
  const std::optional<int> colour = world.level().enemies[enemy.id.index].carries;
  if (!colour || enemy.is_finished() ||
      std::ranges::count(world.level().keys, *colour, &level::Key::colour) == 0)
    return;
  state.stray_keys.push_back({.colour = *colour,
                              .carrier = enemy.id,
                              .at = collar_of(enemy, world.kind_of(enemy.id.index))});
}

bool has_key(const State& state, const Enemy& enemy) {
  return std::ranges::any_of(state.stray_keys, [&](const StrayKey& key) {
    return key.phase == KeyPhase::carried && key.carrier == enemy.id;
  });
}

void knock_key_loose(const Turn& turn, const Enemy& enemy) {
  for (StrayKey& key : turn.state.stray_keys) {
    if (key.phase != KeyPhase::carried || key.carrier != enemy.id) continue;
    enter_phase(turn, key, KeyPhase::loose);
    key.at = turn.box_of(enemy).centre();
    key.velocity = {-enemy.body.facing * kKeyKnock.x, kKeyKnock.y};
    turn.tell(Happened::dropped_key, key.at, enemy.id, key.colour);
  }
}

void lose_objective(const Turn& turn, int colour, Vec at, Vec velocity) {
  turn.state.keys &= ~level::key_bit(colour);
  turn.state.stray_keys.push_back({colour, KeyPhase::loose, turn.state.tick, {}, at, velocity});
  turn.tell(Happened::dropped_key, at, {}, colour);
}

void take_keys(const Turn& turn, Player& player) {
  const State& state = turn.state;
  const Box body = turn.box_of(player);
  for (const StrayKey key : state.stray_keys) {
    if (key.phase == KeyPhase::carried && can_lift(turn, player, state.enemies[key.carrier.index]))
      return lift_key(turn, player, key);
    if (key.phase == KeyPhase::loose && state.tick - key.since_tick >= kKeyInFlightTicks &&
        body.overlaps(box_round(key.at, kKeyRadius)))
      return take_key(turn, player, key.colour, key.at);
  }
  for (const level::Key& key : turn.world.level().keys) {
    if ((state.keys & level::key_bit(key.colour)) == 0 && body.overlaps(box_of(key.at)) &&
        std::ranges::count(state.stray_keys, key.colour, &StrayKey::colour) == 0)
      take_key(turn, player, key.colour, centre_of(key.at));
  }
}

void move_keys(const Turn& turn) {
  std::vector<StrayKey>& keys = turn.state.stray_keys;
  for (auto key = keys.begin(); key != keys.end();) {
    if (key->phase == KeyPhase::carried) follow_collar(turn, *key);
    if (key->phase == KeyPhase::loose) let_key_fall(turn, *key);
    key = key->phase == KeyPhase::returning && float_back(turn, *key) ? keys.erase(key) : key + 1;
  }
}

std::optional<Vec> key_position(const State& state, const World& world, int colour) {
  if ((state.keys & level::key_bit(colour)) != 0 ||
      std::ranges::count(world.level().keys, colour, &level::Key::colour) == 0)
    return std::nullopt;
  const auto stray = std::ranges::find(state.stray_keys, colour, &StrayKey::colour);
  return stray == state.stray_keys.end() ? proven_place(world, colour) : stray->at;
}

}  // namespace hollowrun::sim
