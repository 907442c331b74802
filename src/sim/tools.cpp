#include "hollowrun/sim/pebbles.hpp"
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

void throw_pebble(const Turn& turn) {
  State& state = turn.state;
  Player& player = state.player;
  Stone pebble = pebble_thrown(player.body.feet, player.body.facing, player.held.upright());
  pebble.id = ++state.stones_thrown;
  state.stones.push_back(pebble);
  --player.pebbles;
  player.throw_ticks = kThrowTicks;
  turn.tell(Happened::threw, pebble.at);
}

void whistle_or_set_decoy(const Turn& turn) {
  Player& player = turn.state.player;
  player.whistle_ticks = kWhistleTicks;
  if (player.held.upright() > 0 && player.gear.decoys > 0 &&
      player.body.stance == physics::Stance::grounded) {
    --player.gear.decoys;
    turn.state.decoys.push_back({player.body.feet, kDecoyTicks});
    turn.tell(Happened::set_decoy, player.body.feet);
    return;
  }
  const Vec mouth = middle_of(player.body, physics::kPlayerTuning);
  turn.tell(Happened::whistled, mouth);
  turn.make_noise(mouth, kWhistleCarryTiles);
}

void run_decoys(const Turn& turn) {
  for (Decoy& decoy : turn.state.decoys) {
    --decoy.ticks_left;
    if (decoy.ticks_left > kDecoyTicks - kDecoyFuseTicks ||
        decoy.ticks_left % kDecoyRattleTicks != 0)
      continue;
    turn.tell(Happened::decoy_rattled, decoy.feet);
    turn.make_noise(decoy.feet - Vec{0, kUnitsPerTile / 2}, kDecoyCarryTiles);
  }
  std::erase_if(turn.state.decoys, [](const Decoy& decoy) { return decoy.ticks_left == 0; });
}

}  // namespace

Stone pebble_thrown(Vec feet, int facing, int aim) {
  Vec velocity = kLevelThrow;
  if (aim != 0) velocity = aim < 0 ? kHighThrow : kLowThrow;
  return {.at = feet - Vec{0, physics::kPlayerTuning.height * 2 / 3},
          .velocity = {velocity.x * facing, velocity.y}};
}

void use_tools(const Turn& turn, physics::Buttons pressed) {
  Player& player = turn.state.player;
  count_down(player.throw_ticks);
  count_down(player.whistle_ticks);
  if (pressed.has(Button::toss) && player.throw_ticks == 0 && player.pebbles > 0)
    throw_pebble(turn);
  if (pressed.has(Button::whistle) && player.whistle_ticks == 0) whistle_or_set_decoy(turn);
  run_decoys(turn);
}

}  // namespace hollowrun::sim
