#include "hollowrun/level/sea.hpp"

#include <algorithm>

namespace hollowrun::level {
namespace {

constexpr int kTurnOfSeaTicks = kSeaCycleTicks / 2;
constexpr int kSlackeningTicks = seconds(1.2);
constexpr int kWidestShoreTiles = 8;

bool is_level_rock(const Level& level, TilePos at) {
  const Tile tile = level.tile(at);
  return is_solid(level.tile(at + TilePos{0, 1})) &&
         (tile == Tile::air || tile == Tile::bush || tile == Tile::vine || is_bouncy(tile));
}

bool is_over_sea(const Level& level, TilePos at) {
  return level.tile(at) == Tile::air && level.tile(at + TilePos{0, 1}) == Tile::deep_water;
}

}  // namespace

int sea_height_percent(int tick) {
  return 100 - 100 * magnitude(tick % kSeaCycleTicks - kTurnOfSeaTicks) / kTurnOfSeaTicks;
}

int current_at(const Level& level, int tick) {
  if (!level.tidal) return 0;
  const int since_turn = tick % kTurnOfSeaTicks;
  const int speed = kFastestCurrent *
                    std::min({since_turn, kTurnOfSeaTicks - since_turn, kSlackeningTicks}) /
                    kSlackeningTicks;
  return tick % kSeaCycleTicks < kTurnOfSeaTicks ? speed : -speed;
}

bool is_awash(const Level& level, TilePos at, int tick) {
  if (level.moods.has(Mood::flood) && is_level_rock(level, at)) return true;
  if (!level.tidal) return false;
  const int reach = (kWidestShoreTiles + 1) * sea_height_percent(tick) / 101;
  for (const int side : {-1, 1}) {
    TilePos seaward = at;
    while (magnitude(seaward.x - at.x) < reach && is_level_rock(level, seaward)) seaward.x += side;
    if (is_over_sea(level, seaward)) return true;
  }
  return false;
}

}  // namespace hollowrun::level
