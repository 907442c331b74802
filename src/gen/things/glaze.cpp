#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kBareEdgeTiles = 2;  // Of bare rock, by an edge or by whatever needs a sure foot.

Grid<std::uint8_t> grip_needed(const Land& land) {
  const level::Level& level = land.level;
  Grid<std::uint8_t> needed(level.tiles.width(), level.tiles.height());
  const auto keep = [&](TileRect area) { needed.fill(area.grown(kBareEdgeTiles), 1); };
  for (const level::Trap& trap : level.traps) keep(lane_of(trap));
  for (const level::Mover& mover : level.movers) keep(track_of(mover));
  for (const level::Trial& trial : level.trials) keep(trial.area);
  for (const PlacedPiece& piece : land.pieces) keep(piece.area);
  for (const level::Contraption& contraption : level.contraptions) {
    if (design_of(contraption.kind).at_rest) keep(contraption.area);
  }
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    const Tile tile = level.tiles[at];
    if (is_bouncy(tile) || is_harmful(tile) || tile == Tile::updraught) keep({at.x, at.y});
  });
  return needed;
}

}  // namespace

void glaze_floors(Land& land) {
  const Grid<std::uint8_t> needed = grip_needed(land);
  // The ground goes on there, level or by a slope.
  const auto carries_on = [&](TilePos at) {
    return is_rock(land.tile(at)) &&
           (!is_solid(land.tile(at + kUp)) || is_slope(land.tile(at + kUp + kUp)));
  };
  for_each_tile(needed.bounds(), [&](TilePos at) {
    const Tile over = land.tile(at + kUp);
    if (land.tile(at) == Tile::solid && needed[at] == 0 &&
        (over == Tile::air || over == Tile::bush || is_slope(over)) &&
        land.all({at.x - kBareEdgeTiles, at.y, 2 * kBareEdgeTiles + 1, 1}, carries_on))
      land.level.tiles[at] = Tile::solid_ice;
  });
  for_each_tile(needed.bounds(), [&](TilePos at) {
    const auto is_bare = [&](TilePos near) {
      return near == at || land.tile(near) != Tile::solid_ice;
    };
    if (land.tile(at) == Tile::solid_ice && land.all(TileRect{at.x, at.y}.grown(1), is_bare))
      land.level.tiles[at] = Tile::solid;
  });
}

}  // namespace hollowrun::gen
