#include "hollowrun/level/level.hpp"

#include "hollowrun/core/hash.hpp"

namespace hollowrun::level {
namespace {

std::uint64_t hash_with(std::uint64_t hash, const Item& item) {
  hash = hash_of(hash, item.kind, item.at.x, item.at.y);
  if (item.is_offer()) hash = hash_of(hash, item.price.gems, item.price.hearts);
  return item.prize == nullptr ? hash : hash_of(hash, item.prize->charm, item.prize->worth_gems);
}

std::uint64_t hash_with(std::uint64_t hash, const Spawn& enemy) {
  hash = hash_of(hash, hash_text(enemy.kind), enemy.at.x, enemy.at.y, enemy.facing);
  // Released runs name their level by this hash, and have none of these.
  if (!enemy.carries && enemy.patrol_tiles == 0 && !enemy.asleep) return hash;
  return hash_of(hash, enemy.carries.value_or(kKeyColours), enemy.patrol_tiles, enemy.asleep);
}

}  // namespace

std::string_view colour_name(const Level& level, int colour) {
  const std::string& alias = level.colour_aliases.at(colour);
  return alias.empty() ? kColourNames.at(colour) : alias;
}

std::vector<TileRect> darks_of(const Level& level) {
  return level.is_night() ? std::vector{level.tiles.bounds()} : level.darks;
}

DoorSet doors_opened_by(const Level& level, KeySet keys) {
  DoorSet open = 0;
  for (int index = 0; index < std::ssize(level.doors); ++index) {
    if ((keys & key_bit(level.doors[index].colour)) != 0) open |= door_bit(index);
  }
  return open;
}

std::uint64_t play_hash(const Level& level) {
  std::uint64_t hash = hash_text(level.seed);
  const auto add = [&](auto... values) { hash = hash_of(hash, values...); };
  const auto add_area = [&](TileRect area) { add(area.x, area.y, area.width, area.height); };
  add(level.tiles.width(), level.start.x, level.start.y);
  add_area(level.exit);
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    add(static_cast<int>(level.tiles[at]) * 2 + level.underground[at]);
  });
  for (const Door& door : level.doors) {
    add(door.colour);
    add_area(door.area);
  }
  for (const Key& key : level.keys) add(key.colour, key.at.x, key.at.y);
  for (const TilePos gem : level.gems) add(gem.x, gem.y);
  for (const Item& item : level.items) hash = hash_with(hash, item);
  for (const TilePos lantern : level.lanterns) add(lantern.x, lantern.y);
  for (const TileRect pit : level.pits) add_area(pit);
  for (const Trap& trap : level.traps) {
    add(trap.kind, trap.at.x, trap.at.y, trap.facing, trap.reach_tiles, trap.timing.period_ticks,
        trap.timing.phase_ticks);
  }
  for (const Mover& mover : level.movers) {
    add(mover.at.x, mover.at.y, mover.width_tiles, mover.travel.x, mover.travel.y,
        mover.timing.period_ticks, mover.timing.phase_ticks);
    if (!mover.name.empty()) add(hash_text(mover.name));
  }
  for (const Spawn& enemy : level.enemies) hash = hash_with(hash, enemy);
  for (const Contraption& contraption : level.contraptions) {
    add(contraption.kind, hash_text(contraption.name), contraption.facing);
    add_area(contraption.area);
  }
  for (const Thing& thing : level.things) add(thing.kind, thing.at.x, thing.at.y);
  for (const TileRect dark : level.darks) add_area(dark);
  for (const Trial& trial : level.trials) {
    add_area(trial.area);
    add(trial.start.x, trial.start.y);
  }
  for (const Secret& secret : level.secrets) {
    add(secret.kind, secret.heart.x, secret.heart.y);
    add_area(secret.area);
    if (secret.prize != nullptr) add(hash_text(secret.prize->name));
  }
  for (const auto& [name, granted] : kMoveNames) {
    if (level.moves.*granted) add(hash_text(name));
  }
  level.moods.for_each([&](Mood mood) { add(hash_text(name_of(mood))); });
  if (level.tidal) add(hash_text("tidal"));
  if (level.goal != Goal::keys) add(level.goal, level.objectives);
  if (level.outlaw != nullptr) add(hash_text(level.outlaw->name));
  return hash;
}

}  // namespace hollowrun::level
