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
constexpr int kWhistleTicks = seconds(0.8);
constexpr int kWhistleCarryTiles = 84;
constexpr int kDecoyTicks = seconds(12);
constexpr int kDecoyFuseTicks = seconds(2);  // Time to get away.
constexpr int kDecoyRattleTicks = seconds(1);
constexpr int kDecoyCarryTiles = 30;

void throw_pebble(const Turn& turn, Player& player) {
  // Down is what keeps a body low, and so is no aim then.
  const int aim = is_low(player.body) ? std::min(player.held.upright(), 0) : player.held.upright();
  Stone pebble = pebble_thrown(player, turn.world, player.body.facing, aim);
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

}  // namespace

Stone pebble_thrown(const Player& player, const World& world, int facing, int aim) {
  Vec velocity = kLevelThrow;
  if (aim != 0) velocity = aim < 0 ? kHighThrow : kLowThrow;
  return {.thrower = player.id,
          .at = player.body.feet - Vec{0, height_of(player.body, world.player_tuning()) * 2 / 3},
          .velocity = {velocity.x * facing, velocity.y}};
}

void use_tools(const Turn& turn, Player& player, physics::Buttons pressed) {
  count_down(player.throw_ticks);
  count_down(player.whistle_ticks);
  if (is_submerged(player.body, turn.world.player_tuning(), turn.terrain())) return;
  if (pressed.has(Button::toss) && player.throw_ticks == 0 && player.pebbles > 0)
    throw_pebble(turn, player);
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
