#include <gtest/gtest.h>

#include "hollowrun/core/random.hpp"
#include "hollowrun/nav/move_graph.hpp"
#include "hollowrun/proof/proof.hpp"

namespace hollowrun::proof {
namespace {

using level::Tile;

/// A map with none of the generator's manners: any terrain may sit against any other.
level::Level rubble(int seed) {
  Random random("rubble", "map", seed);
  level::Level level{.tiles = Grid<Tile>(40, 20), .underground = {40, 20}};
  const auto anywhere = [&] { return TilePos{random.below(40), random.between(2, 19)}; };
  for (int piece = 0; piece < 40; ++piece) {
    const TilePos at = anywhere();
    const int width = random.between(1, 6);
    const int height = random.between(1, 3);
    const auto tile = static_cast<Tile>(random.percent(55) ? random.between(1, 2)
                                                           : random.below(level::kTileKinds));
    const bool upright = tile == Tile::vine || tile == Tile::updraught;
    if (is_slope(tile) || is_bouncy(tile) || is_harmful(tile)) {
      level.tiles.fill({at.x - 1, at.y + 1, 4, 1}, Tile::solid);
      level.tiles[at] = tile;
    } else {
      level.tiles.fill({at.x, at.y, upright ? 1 : width,
                        upright          ? width + 2
                        : is_solid(tile) ? height
                                         : 1},
                       tile);
    }
  }
  level::Trap trap{static_cast<level::TrapKind>(random.below(level::kTrapKinds)), anywhere()};
  trap.reach_tiles = natural_reach_tiles(trap, level.tiles);
  level.traps.push_back(trap);
  if (random.percent(30))
    level.movers.push_back({anywhere(), 3, {random.between(-6, 6), random.between(-5, 0)}});
  const nav::Places places(physics::Layout(level), physics::player_tuning(level));
  level.start = places[random.below(places.size() / 4)].tile();
  const TilePos exit = places[places.size() * 3 / 4 - random.below(places.size() / 4)].tile();
  level.exit = {exit.x, exit.y, 1, 1};
  return level;
}

TEST(Property, TheBotFinishesAnyMapThatIsProven) {
  int proven = 0;
  for (int seed = 0; seed < 400; ++seed) {
    const level::Level level = rubble(seed);
    if (!proof::prove(level, {}).solvable) continue;
    ++proven;
    EXPECT_TRUE(solve(level)) << "seed " << seed;
  }
  EXPECT_GT(proven, 100);
}

}  // namespace
}  // namespace hollowrun::proof
