#include <algorithm>

#include "turn.hpp"

namespace hollowrun::sim {
namespace {

constexpr int kDoorReach = tiles(0.75);  // More than a tick's travel, so a door never checks a run.
constexpr int kDoorCarryTiles = 18;

/// An item that would be wasted stays where it is.
void take_items(const Turn& turn, Player& player, const Box& body) {
  const std::vector<level::Item>& items = turn.world.level().items;
  for (int index = 0; index < std::ssize(items); ++index) {
    if (body.overlaps(box_of(items[index].at)) && !turn.state.items_taken[index] &&
        !items[index].is_offer() && has_use_for(player, items[index]))
      take_item(turn, player, index);
  }
}

void light_lanterns(const Turn& turn, Player& player, const Box& body) {
  const std::vector<TilePos>& lanterns = turn.world.level().lanterns;
  for (std::size_t index = 0; index < lanterns.size(); ++index) {
    if (!body.overlaps(box_of(level::lantern_post(lanterns[index])))) continue;
    player.checkpoint = lanterns[index];
    bank_gems(turn, player);
    if (turn.state.lanterns_lit[index]) continue;
    turn.state.lanterns_lit[index] = true;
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

bool has_use_for(const Player& player, const level::Item& item) {
  if (item.prize != nullptr) return item.prize->is_relic() || !enjoys(player, item.prize->charm);
  return item.kind == level::ItemKind::heart ? player.hearts < player.gear.heart_capacity
                                             : player.pebbles < player.gear.pouch_capacity;
}

void take_item(const Turn& turn, Player& player, int index) {
  const level::Item& item = turn.world.level().items[index];
  turn.state.items_taken[index] = true;
  if (item.kind == level::ItemKind::heart) {
    ++player.hearts;
    turn.tell(Happened::took_heart, centre_of(item.at), player.id);
  } else if (item.kind == level::ItemKind::pebbles) {
    player.pebbles = player.gear.pouch_capacity;
    turn.tell(Happened::took_pebble, centre_of(item.at), player.id);
  } else if (item.prize->is_relic()) {
    player.gems += item.prize->worth_gems;
    player.banked_gems += item.prize->worth_gems;
  } else {
    hand_out_charms(turn.state, turn.world);
  }
}

void collect(const Turn& turn, Player& player) {
  State& state = turn.state;
  if (state.outcome != Outcome::playing) return;
  const Box body = turn.box_of(player);
  if (turn.world.near_pickup(tile_of_feet(player.body.feet))) {
    take_placed_gems(turn, player);
    take_items(turn, player, body);
    light_lanterns(turn, player, body);
  }
  seek_secrets(state, turn.world, player, turn.events);
  take_keys(turn, player);
  take_loose_gems(turn, player);
  open_doors(turn, player, body);
  if (body.overlaps(box_of(turn.world.level().exit)) && !exit_sealed(state, turn.world)) {
    bank_gems(turn, player);
    gather_captives(turn, player);
    state.outcome = Outcome::won;
    turn.tell(Happened::won, player);
  }
}

}  // namespace hollowrun::sim
