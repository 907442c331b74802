#include <algorithm>

#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kMagnetReach = tiles(1.5);
constexpr int kDoorReach = tiles(0.75);  // More than a tick's travel, so a door never checks a run.
constexpr int kDoorCarryTiles = 18;
constexpr int kLooseGemPull = tiles(7);
constexpr int kLooseGemSpeed = tiles_per_second(12);

void take_gem(const Turn& turn, Player& player, Vec at) {
  ++player.gems;
  turn.tell(Happened::took_gem, at, player.id);
}

void take_gems(const Turn& turn, Player& player, const Box& body) {
  const Box reach = player.gear.gem_magnet ? body.grown(kMagnetReach) : body;
  const std::vector<TilePos>& gems = turn.world.level().gems;
  for (std::size_t index = 0; index < gems.size(); ++index) {
    if (!reach.overlaps(box_of(gems[index])) || turn.state.gems_taken[index]) continue;
    turn.state.gems_taken[index] = true;
    take_gem(turn, player, centre_of(gems[index]));
  }
}

void draw_in_loose_gems(const Turn& turn, Player& player, const Box& body) {
  std::erase_if(turn.state.loose_gems, [&](const LooseGem& gem) {
    const bool taken = within(gem.at, body.centre(), kUnitsPerTile / 2);
    if (taken) take_gem(turn, player, gem.at);
    return taken;
  });
  for (LooseGem& gem : turn.state.loose_gems) {
    if (!within(gem.at, body.centre(), kLooseGemPull)) continue;
    gem.at = {approach(gem.at.x, body.centre().x, kLooseGemSpeed),
              approach(gem.at.y, body.centre().y, kLooseGemSpeed)};
  }
}

void take_keys(const Turn& turn, const Player& player, const Box& body) {
  for (const level::Key& key : turn.world.level().keys) {
    if ((turn.state.keys & level::key_bit(key.colour)) != 0 || !body.overlaps(box_of(key.at)))
      continue;
    turn.state.keys |= level::key_bit(key.colour);
    turn.tell(Happened::took_key, centre_of(key.at), player.id, key.colour);
  }
}

/// An item that would be wasted stays where it is.
void take_items(const Turn& turn, Player& player, const Box& body) {
  const std::vector<level::Item>& items = turn.world.level().items;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (!body.overlaps(box_of(items[index].at)) || turn.state.items_taken[index]) continue;
    const bool heart = items[index].kind == level::ItemKind::heart;
    if (heart && player.hearts < player.gear.heart_capacity) {
      ++player.hearts;
    } else if (!heart && player.pebbles < player.gear.pouch_capacity) {
      player.pebbles = player.gear.pouch_capacity;
    } else {
      continue;
    }
    turn.state.items_taken[index] = true;
    turn.tell(heart ? Happened::took_heart : Happened::took_pebble, centre_of(items[index].at),
              player.id);
  }
}

void light_lanterns(const Turn& turn, Player& player, const Box& body) {
  const std::vector<TilePos>& lanterns = turn.world.level().lanterns;
  for (std::size_t index = 0; index < lanterns.size(); ++index) {
    if (!body.overlaps(box_of(level::lantern_post(lanterns[index])))) continue;
    player.checkpoint = lanterns[index];
    if (turn.state.lanterns_lit[index]) continue;
    turn.state.lanterns_lit[index] = true;
    player.hearts = std::min(player.hearts + 1, player.gear.heart_capacity);
    player.pebbles = player.gear.pouch_capacity;
    turn.tell(Happened::lit_lantern, centre_of(lanterns[index]), player.id,
              static_cast<int>(index));
  }
}

void open_doors(const Turn& turn, const Player& player, const Box& body) {
  State& state = turn.state;
  const std::vector<level::Door>& doors = turn.world.level().doors;
  for (int index = 0; index < std::ssize(doors); ++index) {
    const Box area = box_of(doors[index].area);
    const bool opens = (state.open_doors & level::door_bit(index)) == 0 &&
                       (state.keys & level::key_bit(doors[index].colour)) != 0 &&
                       body.grown(kDoorReach).overlaps(area);
    if (!opens) continue;
    state.open_doors |= level::door_bit(index);
    turn.tell(Happened::opened_door, area.centre(), player.id, index);
    turn.make_noise({player.id, area.centre(), kDoorCarryTiles});
  }
}

}  // namespace

void collect(const Turn& turn, Player& player) {
  State& state = turn.state;
  if (state.outcome != Outcome::playing) return;
  const Box body = turn.box_of(player);
  if (turn.world.near_pickup(tile_of_feet(player.body.feet))) {
    take_gems(turn, player, body);
    take_keys(turn, player, body);
    take_items(turn, player, body);
    light_lanterns(turn, player, body);
  }
  draw_in_loose_gems(turn, player, body);
  open_doors(turn, player, body);
  if (body.overlaps(box_of(turn.world.level().exit)) && !exit_sealed(state, turn.world)) {
    state.outcome = Outcome::won;
    turn.tell(Happened::won, player);
  }
}

}  // namespace hollowrun::sim
