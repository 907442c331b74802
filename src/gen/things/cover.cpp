#include "hollowrun/core/random.hpp"
#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr Range kPoolTiles{3, 10};
constexpr int kIceLengthTiles = 18;
constexpr int kChillSpreadPercent = 70;  // Over 50, since noise is seldom near its ends.
constexpr int kGripTiles = 2;  // Bare rock is left this far round whatever needs a sure foot.
constexpr int kBushTiles = 2;

int dig_pool(Placer& placer, TilePos shore) {
  Land& land = placer.land;
  const auto can_flood = [&](int x) {
    return land.is_free_floor({x, shore.y, 1, 1}) && land.is_unclaimed({x, shore.y - 2, 1, 3}) &&
           land.is_rock({x, shore.y + 1, 1, 2});
  };
  // It starts from the left end of a flat, to be as long as it can.
  while (can_flood(shore.x - 1)) --shore.x;
  int length = 0;
  while (length < kPoolTiles.most + 2 && can_flood(shore.x + length)) ++length;
  if (length < kPoolTiles.least + 2) return 0;
  land.level.tiles.fill({shore.x + 1, shore.y + 1, length - 2, 1}, Tile::water);
  land.remove_footing({shore.x + 1, shore.y, length - 2, 1});
  land.take({shore.x, shore.y, length, 1});
  return 1;
}

void freeze_floors(Placer& placer, int percent) {
  Land& land = placer.land;
  const std::uint64_t seed = placer.random.next();
  const auto needs_no_grip = [&](TilePos at) {
    return !land.mark(at).taken && !land.mark(at).in_jump;
  };
  for_each_tile(placer.plan.bounds(), [&](TilePos cell) {
    for (const TilePos at : placer.footings(cell)) {
      const int chill = smooth_noise(seed, at.x, cell.y * kIceLengthTiles, kIceLengthTiles);
      if (land.mark(at).floor && 50 + chill * kChillSpreadPercent / kNoiseAmplitude < percent &&
          land.all({at.x - kGripTiles, at.y - 1, 2 * kGripTiles + 1, 3}, needs_no_grip)) {
        land.level.tiles[at + kDown] = Tile::solid_ice;
      }
    }
  });
}

/// A bush helps most in the next cell to a key or a hunter.
void plant_bushes(Placer& placer, int count) {
  Land& land = placer.land;
  const auto plant = [&](TilePos at) { return plant_bush(land, at); };
  std::vector<TilePos> dangers;
  for (const level::Key& key : land.level.keys) dangers.push_back(key.at);
  for (const level::Spawn& enemy : land.level.enemies) dangers.push_back(enemy.at);
  for (const TilePos danger : dangers) {
    const TilePos cell = land.mark(danger).cell();
    for (const TilePos way : kFourWays) {
      if (count > 0 && placer.plan.is_open(cell, way) && placer.try_cell(cell + way, plant) > 0) {
        --count;
        break;
      }
    }
  }
  placer.scatter(count, Habitat::anywhere, plant);
}

}  // namespace

int plant_bush(Land& land, TilePos at) {
  const TileRect bush{at.x, at.y, kBushTiles, 1};
  if (!land.is_free_floor(bush)) return 0;
  land.level.tiles.fill(bush, Tile::bush);
  land.take(bush.grown(2));
  return 1;
}

void cover_floors(Placer& placer) {
  const FloorCover& cover = placer.order.zone->cover;
  placer.scatter(placer.order.per_100_cells(cover.pools_per_100_cells), Habitat::anywhere,
                 [&](TilePos at) { return dig_pool(placer, at); });
  plant_bushes(placer, placer.order.per_100_cells(cover.bushes_per_100_cells));
  if (cover.ice_percent > 0) freeze_floors(placer, cover.ice_percent);
}

}  // namespace hollowrun::gen
