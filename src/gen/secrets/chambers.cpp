#include "secrets/chambers.hpp"

#include <algorithm>

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kRockAtMapEdgeTiles = 3;  // Besides the chamber's own wall.

Tile dug_as(char letter) {
  switch (letter) {
    case '#': return Tile::solid;
    case 'W': return Tile::deep_water;
    case '%': return Tile::solid_cracked;
    case '/': return Tile::slope_up;
    case '\\': return Tile::slope_down;
    case '=': return Tile::platform;
    default: return Tile::air;
  }
}

}  // namespace

bool is_spare_rock(const Land& land, TileRect area) {
  const TileRect inland{kRockAtMapEdgeTiles, 1, land.level.tiles.width() - 2 * kRockAtMapEdgeTiles,
                        land.level.tiles.height() - 2};
  const auto is_plain = [&](TilePos at) {
    return inland.contains(at) && land.tile(at) == Tile::solid;
  };
  const auto is_in_it = [&](TileRect other) { return box_of(other).overlaps(box_of(area)); };
  return land.all(area, is_plain) && std::ranges::none_of(land.hazards, is_in_it, &Hazard::area) &&
         std::ranges::none_of(land.level.secrets, is_in_it, &level::Secret::area) &&
         std::ranges::none_of(land.level.darks, is_in_it) &&
         std::ranges::none_of(land.level.trials, is_in_it, &level::Trial::area);
}

std::optional<level::Secret> dig_chamber(Land& land, Face face, std::span<const Chamber> chambers) {
  for (const Chamber& chamber : chambers) {
    const auto width = static_cast<int>(chamber.drawing.find('|'));
    const auto height = static_cast<int>(chamber.drawing.size() + 1) / (width + 1);
    const int top = -chamber.sill_row;
    const auto letter_at = [&](TilePos at) { return chamber.drawing[at.y * (width + 1) + at.x]; };
    if (!is_spare_rock(land, face.span(1, width + 1, top - 1, height + 2))) continue;
    level::Secret secret{.area = face.span(1 + chamber.porch_tiles, width, top, height)};
    for_each_tile({0, 0, width, height}, [&](TilePos at) {
      const TilePos tile = face.ahead(1 + at.x, top + at.y);
      const Tile dug = dug_as(letter_at(at));
      land.level.tiles[tile] = face.way > 0 ? dug : mirrored(dug);
      if (letter_at(at) == '*') secret.heart = tile;
    });
    land.fill(face.span(0, width, top, height));
    return secret;
  }
  return std::nullopt;
}

}  // namespace hollowrun::gen
