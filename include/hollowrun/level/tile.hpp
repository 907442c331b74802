#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "hollowrun/core/units.hpp"

namespace hollowrun::level {

enum class Tile : std::uint8_t {
  air,
  solid,
  platform,  // Solid from above only.
  slope_up,  // Rises to the right.
  slope_down,
  spikes,
  gentle_up_low,  // A gentle slope is two tiles: low then high going up, high then low going down.
  gentle_up_high,
  gentle_down_high,
  gentle_down_low,
  solid_ice,  // Slippery, and so is a slope that lies on it.
  crumbling,  // A platform that gives way under a body, and comes back.
  spring,     // Stands on a floor and throws a body up.
  mushroom,   // A softer spring.
  vine,
  water,  // Shallow: one tile, on a floor.
  updraught,
  lava,
  bush,  // Stands on a floor and hides someone sneaking.
  deep_water,
  rope,           // A column of them hangs from the top of the highest.
  solid_cracked,  // Those that touch are one wall, and break together.
};
inline constexpr int kTileKinds = static_cast<int>(Tile::solid_cracked) + 1;

/// The tile's type in a Tiled tileset.
std::string_view name_of(Tile tile);
std::optional<Tile> tile_named(std::string_view name);

/// How far the ground rises above a tile's lower edge at its left and right, in half tiles.
struct Profile {
  int left_halves = 0;
  int right_halves = 0;
};

constexpr Profile profile_of(Tile tile) {
  switch (tile) {
    case Tile::solid:
    case Tile::solid_cracked:
    case Tile::solid_ice: return {2, 2};
    case Tile::slope_up: return {0, 2};
    case Tile::slope_down: return {2, 0};
    case Tile::gentle_up_low: return {0, 1};
    case Tile::gentle_up_high: return {1, 2};
    case Tile::gentle_down_high: return {2, 1};
    case Tile::gentle_down_low: return {1, 0};
    default: return {};
  }
}

/// With left and right exchanged.
constexpr Tile mirrored(Tile tile) {
  switch (tile) {
    case Tile::slope_up: return Tile::slope_down;
    case Tile::slope_down: return Tile::slope_up;
    case Tile::gentle_up_low: return Tile::gentle_down_low;
    case Tile::gentle_down_low: return Tile::gentle_up_low;
    case Tile::gentle_up_high: return Tile::gentle_down_high;
    case Tile::gentle_down_high: return Tile::gentle_up_high;
    default: return tile;
  }
}

/// The ground's height in units, `offset` units from the tile's left edge.
constexpr int height_at(Profile profile, int offset) {
  return (profile.left_halves * (kUnitsPerTile - offset) + profile.right_halves * offset) / 2;
}

constexpr bool is_solid(Tile tile) {
  return tile == Tile::solid || tile == Tile::solid_ice || tile == Tile::solid_cracked;
}
constexpr bool is_slope(Tile tile) {
  return tile == Tile::slope_up || tile == Tile::slope_down ||
         (tile >= Tile::gentle_up_low && tile <= Tile::gentle_down_low);
}
/// Solid or slope.
constexpr bool is_rock(Tile tile) { return is_solid(tile) || is_slope(tile); }
constexpr bool is_one_way(Tile tile) { return tile == Tile::platform || tile == Tile::crumbling; }
constexpr bool is_bouncy(Tile tile) { return tile == Tile::spring || tile == Tile::mushroom; }
constexpr bool is_harmful(Tile tile) { return tile == Tile::spikes || tile == Tile::lava; }

}  // namespace hollowrun::level
