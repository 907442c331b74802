#include "cells/cells.hpp"

namespace hollowrun::gen {

void close_slits(Land& land) {
  const auto is_in_slit = [&](TilePos at) {
    return land.tile(at) == level::Tile::air && is_solid(land.tile(at - TilePos{1, 0})) &&
           is_solid(land.tile(at + TilePos{1, 0}));
  };
  // From the top down, so that each filled tile roofs the next. The last two stay, as a notch.
  for_each_tile(land.level.tiles.bounds(), [&](TilePos at) {
    if (at.y > 0 && is_in_slit(at) && is_solid(land.tile(at - kDown)) && is_in_slit(at + kDown) &&
        is_in_slit(at + kDown + kDown)) {
      land.level.tiles[at] = level::Tile::solid;
    }
  });
}

}  // namespace hollowrun::gen
