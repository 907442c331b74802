#include "lure.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kBaitPastTiles = 4;
constexpr int kBaitBeforeWallTiles = 3;

/// The first tile along the floor that a charge would not get past.
TilePos end_of_run(TilePos at, int direction, const level::Level& level) {
  while (!is_solid(level.tile(at)) && is_solid(level.tile({at.x, at.y + 1}))) at.x += direction;
  return at;
}

std::optional<TilePos> bait_toward(int direction, ai::Weakness weakness, TilePos boss,
                                   const level::Level& level) {
  TilePos end = end_of_run(boss, direction, level);
  const bool wall = is_solid(level.tile(end));
  if (weakness == ai::Weakness::wall && wall)
    return end - TilePos{direction * kBaitBeforeWallTiles, 0};
  if (weakness == ai::Weakness::pit && !wall) {
    while (!is_solid(level.tile({end.x, end.y + 1}))) end.x += direction;
    return end + TilePos{direction * 2, 0};
  }
  if (weakness != ai::Weakness::trap) return std::nullopt;
  for (TilePos at = boss + TilePos{2 * direction, 0}; (end.x - at.x) * direction > 0;
       at.x += direction) {
    for (const level::Trap& trap : level.traps) {
      if (lane_of(trap).contains(at)) return at + TilePos{direction * kBaitPastTiles, 0};
    }
  }
  return std::nullopt;
}

/// `hall` is a tile just above the floor of its hall.
Vec bait_for(const sim::Enemy& boss, ai::Weakness weakness, TilePos hall,
             const level::Level& level) {
  const TilePos at{to_tile(boss.body.feet.x), hall.y};
  // If nothing on this side of the pit will do, it has to be drawn across first.
  for (const ai::Weakness wanted : {weakness, ai::Weakness::pit}) {
    for (const int direction : {1, -1}) {
      const std::optional<TilePos> bait = bait_toward(direction, wanted, at, level);
      if (!bait) continue;
      const int out_of_line =
          wanted == weakness ? 0 : 3;  // On high ground it is chased, not charged.
      return feet_in(*bait + TilePos{direction * 2 * out_of_line, -out_of_line});
    }
  }
  return feet_in(hall);
}

}  // namespace

std::optional<Vec> bait_for_boss(const sim::State& state, const sim::World& world) {
  for (const int index : world.bosses()) {
    const sim::Enemy& boss = state.enemies[index];
    if (boss.is_finished()) continue;
    if (boss.brain.mode == ai::Mode::patrol || boss.brain.mode == ai::Mode::go_home)
      return boss.body.feet;
    return bait_for(boss, world.kind_of(index).weaknesses[boss.wounds],
                    world.level().enemies[index].at, world.level());
  }
  return std::nullopt;
}

}  // namespace hollowrun::bots
