#include <algorithm>

#include "crowd.hpp"
#include "hollowrun/physics/ballistics.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kPebbleReach = tiles(0.2);
constexpr int kShotReach = tiles(0.1);
constexpr int kPickUpReach = tiles(0.5);
constexpr int kPebbleCarryTiles = 14;
constexpr int kHeavyStunPercent = 150;
constexpr int kEmberClearSpeed = tiles_per_second(8);
constexpr int kSinkingSpeed = tiles_per_second(3);
constexpr int kWaterKeepsPercent = 80;  // Of a stone's speed across, each tick.
constexpr std::size_t kMostStones = 64;

void spend(const Turn& turn, Stone& stone) {
  stone.spent = true;
  turn.tell(Happened::stone_hit, stone.at);
  if (!stone.is_shot()) turn.make_noise({stone.thrower, stone.at, kPebbleCarryTiles});
}

/// A shot hits anyone but its slinger, and a pebble any enemy.
bool can_hit(const Turn& turn, const Stone& stone, const Actor& actor) {
  if (actor.id.is_enemy()) return actor.id != stone.thrower && can_be_stunned(actor);
  return stone.is_shot() && actor.safe_ticks == 0 && !actor.is_finished() &&
         !is_hidden_by_water(turn.state.players[actor.id.index]);
}

void hit_whoever_is_there(const Turn& turn, Crowd& crowd, Stone& stone) {
  const Actor* victim =
      crowd.first_in(box_round(stone.at, stone.is_shot() ? kShotReach : kPebbleReach),
                     [&](const Actor& actor) { return can_hit(turn, stone, actor); });
  if (victim == nullptr) return;
  const bool heavy = !stone.is_shot() &&
                     enjoys(turn.state.players[stone.thrower.index], level::Charm::heavy_pebbles);
  strike(turn, victim->id,
         {.direction = stone.velocity.x < 0 ? -1 : 1,
          .knock = kStoneKnock,
          .stun_percent = heavy ? kHeavyStunPercent : 100,
          .is_pebble = true});
  stone.velocity = {-stone.velocity.x / 6, kStoneKnock.y};
  spend(turn, stone);
}

/// One at rest is stepped too, since the ground under it may go.
void fly_stone(const Turn& turn, Crowd& crowd, Stone& stone) {
  const physics::Impact impact = step_stone(stone.at, stone.velocity, turn.terrain());
  stone.resting = impact == physics::Impact::stopped;
  if (stone.resting) stone.velocity = {};
  const bool wet = turn.world.layout().square(tile_of(stone.at)).wet;
  if (wet) {
    stone.velocity = {stone.velocity.x * kWaterKeepsPercent / 100,
                      std::min(stone.velocity.y, kSinkingSpeed)};
  }
  if (stone.spent) return;
  const Box box = box_round(stone.at, kPebbleReach);
  if (stone.is_ember) {
    // It starts inside the lamp that it fell from, and must not light that again.
    const bool is_clear = stone.velocity.y > kEmberClearSpeed;
    stone.spent = wet || impact != physics::Impact::none || ignite_gas(turn, box, stone.thrower) ||
                  (is_clear && exert(turn, level::Force::flame, box, stone.thrower));
    return;
  }
  if (exert(turn, level::Force::missile, box_round(stone.at, kMissileReach), stone.thrower)) {
    // Its noise would call a hunter to the very spot, and leave nothing to time.
    stone.velocity = {-stone.velocity.x / 6, 0};
    stone.spent = true;
    return turn.tell(Happened::stone_hit, stone.at);
  }
  if (wet || impact != physics::Impact::none) return spend(turn, stone);
  hit_whoever_is_there(turn, crowd, stone);
}

bool is_picked_up(const Turn& turn, const Stone& pebble) {
  for (Player& player : turn.state.players) {
    if (player.pebbles >= player.gear.pouch_capacity || player.is_finished() ||
        !turn.box_of(player).overlaps(box_round(pebble.at, kPickUpReach))) {
      continue;
    }
    ++player.pebbles;
    turn.tell(Happened::took_pebble, pebble.at, player.id);
    return true;
  }
  return false;
}

bool is_gone(const Turn& turn, const Stone& stone) {
  if (stone.is_shot() || stone.is_ember) return stone.spent;
  return (stone.spent && is_picked_up(turn, stone)) ||
         turn.terrain().tile(tile_of(stone.at)) == level::Tile::lava;
}

}  // namespace

physics::Impact tumble(const Turn& turn, Vec& middle, Vec& velocity, int foot_depth) {
  Vec foot = middle + Vec{0, foot_depth};
  const physics::Impact impact = step_stone(foot, velocity, turn.terrain());
  middle = foot - Vec{0, foot_depth};
  if (impact == physics::Impact::stopped) velocity = {};
  return impact;
}

bool swallows(const Turn& turn, TilePos at) {
  const physics::Layout::Square square = turn.world.layout().square(at);
  return square.wet || is_harmful(square.tile);
}

void move_stones(const Turn& turn) {
  std::vector<Stone>& stones = turn.state.stones;
  Crowd crowd(turn);
  // One may knock an ember loose, which joins the list.
  for (std::size_t index = 0; index < stones.size();) {
    Stone stone = stones[index];
    fly_stone(turn, crowd, stone);
    stones[index++] = stone;
  }
  std::erase_if(stones, [&](const Stone& stone) { return is_gone(turn, stone); });
  if (stones.size() > kMostStones && stones.front().resting) stones.erase(stones.begin());
}

}  // namespace hollowrun::sim
