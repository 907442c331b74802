#include "hollowrun/physics/ballistics.hpp"
#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kStoneReach = tiles(0.2);
constexpr int kPickUpReach = tiles(0.5);
constexpr int kPebbleCarryTiles = 14;
constexpr Vec kPebbleKnock{tiles_per_second(6), -tiles_per_second(7)};
constexpr int kHeavyStunPercent = 150;
constexpr std::size_t kMostStones = 64;

void spend(const Turn& turn, Stone& stone) {
  stone.spent = true;
  turn.tell(Happened::stone_hit, stone.at);
  if (!stone.hostile) turn.make_noise(stone.at, kPebbleCarryTiles);
}

void hit_enemies(const Turn& turn, Stone& stone) {
  for (int index = 0; index < std::ssize(turn.state.enemies) && !stone.spent; ++index) {
    const ai::Kind& kind = turn.world.kind_of(index);
    const Enemy& enemy = turn.state.enemies[index];
    if (!is_up(enemy) ||
        !touch_box(enemy.body.feet, kind).overlaps(box_round(stone.at, kStoneReach)))
      continue;
    const int percent = turn.state.player.gear.heavy_pebbles ? kHeavyStunPercent : 100;
    if (kind.weaknesses.empty()) {
      stun(turn, index, kind.stun_ticks * percent / 100,
           {sign(stone.velocity.x) * kPebbleKnock.x, kPebbleKnock.y});
    }
    stone.velocity = {-stone.velocity.x / 6, kPebbleKnock.y};
    spend(turn, stone);
  }
}

void fly_stone(const Turn& turn, Stone& stone) {
  const physics::Impact impact = step_stone(stone.at, stone.velocity, turn.terrain());
  stone.resting = impact == physics::Impact::stopped;
  if (stone.resting) stone.velocity = {};
  if (stone.spent) return;
  const bool hits_player =
      stone.hostile && turn.player_box().overlaps(box_round(stone.at, kStoneReach / 2));
  if (impact != physics::Impact::none ||
      (hits_player && hurt_player(turn, stone.at - stone.velocity))) {
    spend(turn, stone);
  } else if (!stone.hostile) {
    hit_enemies(turn, stone);
  }
}

bool is_gone(const Turn& turn, const Stone& stone) {
  if (stone.hostile) return stone.spent;
  Player& player = turn.state.player;
  const bool picked_up = stone.spent && player.pebbles < player.gear.pouch_capacity &&
                         turn.player_box().overlaps(box_round(stone.at, kPickUpReach));
  if (picked_up) {
    ++player.pebbles;
    turn.tell(Happened::took_pebble, stone.at);
  }
  return picked_up || turn.terrain().tile(tile_of(stone.at)) == level::Tile::lava;
}

}  // namespace

void move_stones(const Turn& turn) {
  std::vector<Stone>& stones = turn.state.stones;
  if (stones.empty()) return;
  for (Stone& stone : stones) {
    if (!stone.resting) fly_stone(turn, stone);
  }
  std::erase_if(stones, [&](const Stone& stone) { return is_gone(turn, stone); });
  if (stones.size() > kMostStones && stones.front().resting) stones.erase(stones.begin());
}

}  // namespace hollowrun::sim
