#include <algorithm>

#include "hollowrun/physics/ballistics.hpp"
#include "hollowrun/physics/contact.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

using physics::Button;

constexpr int kThrowTicks = 16;
constexpr Vec kLevelThrow{tiles_per_second(19), -tiles_per_second(5)};
constexpr Vec kHighThrow{tiles_per_second(9), -tiles_per_second(21)};
constexpr Vec kLowThrow{tiles_per_second(7), tiles_per_second(9)};
constexpr Vec kSetDown{tiles_per_second(2), tiles_per_second(4)};
constexpr int kThingThrowPercent = 80;
constexpr int kAimAcross = tiles(13);
constexpr int kAimUpright = tiles(9);
constexpr int kAimedSpeed = tiles_per_second(24);
constexpr int kShortestAimedTicks = 6;
constexpr int kLongestAimedTicks = seconds(1.3);
constexpr int kAimedLobStepTicks = 14;
constexpr int kWhistleTicks = seconds(0.8);
constexpr int kWhistleCarryTiles = 84;
constexpr int kDecoyTicks = seconds(12);
constexpr int kDecoyFuseTicks = seconds(2);  // Time to get away.
constexpr int kDecoyRattleTicks = seconds(1);
constexpr int kDecoyCarryTiles = 30;

int pitch_of(const Player& player) {
  // Down is what keeps a body low, and so is no aim then.
  return is_low(player.body) ? std::min(player.held.upright(), 0) : player.held.upright();
}

std::optional<Aim> aim_taken(const Turn& turn, const Player& player) {
  if (pitch_of(player) >= 0) return std::nullopt;
  return aim_of(turn.state, turn.world, player, player.body.facing);
}

/// The flattest throw that goes into this box with nothing in its way.
std::optional<Aim> aim_at(const Box& target, Vec from, const physics::Terrain& terrain) {
  const Vec gap = target.centre() - from;
  for (int ticks = std::max(kShortestAimedTicks, distance(gap, {}) / kAimedSpeed);
       ticks <= kLongestAimedTicks; ticks += kAimedLobStepTicks) {
    const Vec launch{gap.x / ticks, gap.y / ticks - physics::kStoneGravity * (ticks - 1) / 2};
    Vec at = from;
    Vec velocity = launch;
    for (int tick = 1; tick <= ticks && step_stone(at, velocity, terrain) == physics::Impact::none;
         ++tick) {
      if (target.overlaps(box_round(at, 1))) return Aim{.velocity = launch, .ticks = tick};
    }
  }
  return std::nullopt;
}

void throw_thing(const Turn& turn, Player& player, int index) {
  const int facing = player.body.facing;
  Vec velocity = pebble_thrown(player, turn.world, facing, pitch_of(player)).velocity;
  velocity.x = velocity.x * kThingThrowPercent / 100;
  if (pitch_of(player) > 0) velocity = {facing * kSetDown.x, kSetDown.y};
  if (const std::optional<Aim> aim = aim_taken(turn, player)) velocity = aim->velocity;
  const Vec hand = hand_of(player, turn.world);
  turn.state.things[index] = {LooseThing::Phase::flying, turn.state.tick, player.id, hand,
                              velocity};
  player.throw_ticks = kThrowTicks;
  turn.tell(Happened::threw_thing, hand, player.id, index);
}

void throw_pebble(const Turn& turn, Player& player) {
  Stone pebble = pebble_thrown(player, turn.world, player.body.facing, pitch_of(player));
  if (const std::optional<Aim> aim = aim_taken(turn, player)) pebble.velocity = aim->velocity;
  pebble.id = ++turn.state.stones_thrown;
  turn.state.stones.push_back(pebble);
  --player.pebbles;
  player.throw_ticks = kThrowTicks;
  turn.tell(Happened::threw, pebble.at, player.id);
}

void whistle_or_set_decoy(const Turn& turn, Player& player) {
  player.whistle_ticks = kWhistleTicks;
  if (player.held.upright() > 0 && player.gear.decoys > 0 &&
      player.body.stance == physics::Stance::grounded) {
    --player.gear.decoys;
    turn.state.decoys.push_back(
        {.owner = player.id, .feet = player.body.feet, .ticks_left = kDecoyTicks});
    turn.tell(Happened::set_decoy, player);
    return;
  }
  const Vec mouth = middle_of(player.body, turn.world.player_tuning());
  turn.tell(Happened::whistled, mouth, player.id);
  turn.make_noise({player.id, mouth, kWhistleCarryTiles});
}

void let_fall(Decoy& decoy, const physics::Terrain& terrain) {
  Vec& feet = decoy.feet;
  if (terrain.layout->square(tile_of_feet(feet)).wet) {
    decoy.fall_speed = 0;  // It floats.
    return;
  }
  const int speed = std::min(decoy.fall_speed + physics::kStoneGravity, physics::kTopSpeed);
  const auto ground = ground_between(feet.x, feet.x + 1, feet.y, feet.y + speed, feet.y, terrain);
  feet.y = ground.value_or(feet.y + speed);
  decoy.fall_speed = ground ? 0 : speed;
}

bool hangs_over_enemy(const level::Contraption& rock, const State& state, const World& world) {
  const Vec at = centre_of(rock.at());
  return rock.kind == level::ContraptionKind::rock &&
         std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
           const Vec gap = enemy.body.feet - at;
           return magnitude(gap.x) <= 2 * level::kRockHalfWidth && gap.y > 0 &&
                  gap.y <= kAimUpright && !enemy.is_finished() &&
                  sense::clear_line(at, enemy.body.feet - Vec{0, kUnitsPerTile / 2},
                                    terrain_of(state, world));
         });
}

}  // namespace

Vec hand_of(const Player& player, const World& world) {
  return player.body.feet - Vec{0, height_of(player.body, world.player_tuning()) * 2 / 3};
}

std::optional<Aim> aim_of(const State& state, const World& world, const Player& player,
                          int facing) {
  const std::optional<int> thing = thing_held(state, player);
  const std::optional<level::Force> force =
      thing ? force_of_thing(world, *thing) : level::Force::missile;
  if (!force || (!thing && player.pebbles == 0)) return std::nullopt;
  const Vec hand = hand_of(player, world);
  std::optional<Aim> nearest;
  std::pair<bool, int> best_rank;
  for (const int index : world.contraptions_near(tile_of(hand))) {
    const level::Contraption& target = world.layout().contraptions()[index];
    const Vec gap = centre_of(target.at()) - hand;
    if (gap.x * facing < -kUnitsPerTile / 2 || magnitude(gap.x) > kAimAcross ||
        magnitude(gap.y) > kAimUpright || design_of(target.kind).at_rest ||
        !would_work(state, world, index, *force))
      continue;
    const std::optional<Aim> aim = aim_at(box_of(target.area), hand, terrain_of(state, world));
    if (!aim) continue;
    const std::pair rank(!hangs_over_enemy(target, state, world), aim->ticks);
    if (nearest && rank >= best_rank) continue;
    nearest = {index, aim->velocity, aim->ticks};
    best_rank = rank;
  }
  return nearest;
}

Stone pebble_thrown(const Player& player, const World& world, int facing, int aim) {
  Vec velocity = kLevelThrow;
  if (aim != 0) velocity = aim < 0 ? kHighThrow : kLowThrow;
  return {.thrower = player.id,
          .at = hand_of(player, world),
          .velocity = {velocity.x * facing, velocity.y}};
}

void use_tools(const Turn& turn, Player& player, physics::Buttons pressed) {
  count_down(player.throw_ticks);
  count_down(player.whistle_ticks);
  if (is_submerged(player.body, turn.world.player_tuning(), turn.terrain())) return;
  if (pressed.has(Button::toss) && player.throw_ticks == 0) {
    player.up_is_spent = true;
    if (const std::optional<int> thing = thing_held(turn.state, player)) {
      throw_thing(turn, player, *thing);
    } else if (player.pebbles > 0) {
      throw_pebble(turn, player);
    }
  }
  if (pressed.has(Button::whistle) && player.whistle_ticks == 0) whistle_or_set_decoy(turn, player);
}

void run_decoys(const Turn& turn) {
  for (Decoy& decoy : turn.state.decoys) {
    let_fall(decoy, turn.terrain());
    --decoy.ticks_left;
    if (decoy.ticks_left > kDecoyTicks - kDecoyFuseTicks ||
        decoy.ticks_left % kDecoyRattleTicks != 0)
      continue;
    turn.tell(Happened::decoy_rattled, decoy.feet);
    turn.make_noise({decoy.owner, decoy.feet - Vec{0, kUnitsPerTile / 2}, kDecoyCarryTiles});
  }
  std::erase_if(turn.state.decoys, [](const Decoy& decoy) { return decoy.ticks_left == 0; });
}

}  // namespace hollowrun::sim
