#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hollowrun/core/grid.hpp"
#include "hollowrun/core/message.hpp"
#include "hollowrun/level/tile.hpp"

namespace hollowrun::level {

/// The way in, which decides the tell.
enum class SecretKind : std::uint8_t { false_wall, cracked_wall, dive, glide };
inline constexpr std::array<std::string_view, 4> kSecretKindNames{"false_wall", "cracked_wall",
                                                                  "dive", "glide"};
constexpr std::string_view name_of(SecretKind kind) {
  return kSecretKindNames.at(static_cast<std::size_t>(kind));
}

/// What a charm does: the same as the ware of its name, until the level ends.
enum class Charm : std::uint8_t { none, soft_boots, dusk_cloak, heavy_pebbles, fox_tail, feather };

/// A relic or a charm: a row of the table in secret.cpp.
struct Prize {
  std::string_view name;
  Message title;
  std::string_view figure;
  int worth_gems = 0;  // For a charm, to someone who owns its ware.
  Charm charm = Charm::none;
  Message effect;  // Of a charm.

  constexpr bool is_relic() const { return charm == Charm::none; }
};
std::span<const Prize> prizes();
/// Null if there is none.
const Prize* prize_named(std::string_view name);

/// A place that looks like plain rock, on the map too, until a player finds it. Only its look is
/// false: bodies, stones and senses go by its real tiles.
struct Secret {
  SecretKind kind = SecretKind::false_wall;
  TileRect area;
  const Prize* prize = nullptr;  // A shortcut has none.
  TilePos heart;                 // Where its prize lies, or the middle of a shortcut.
  TilePos take_off;              // Only of a glide.

  friend bool operator==(const Secret&, const Secret&) = default;
};
inline constexpr int kMostSecrets = 1000;

/// Where a secret opens on the rest of the level.
struct Mouth {
  TileRect tiles;  // A row or a column, just inside the area.
  TilePos outward;
};
/// A cracked wall counts as open.
std::vector<Mouth> mouths_of(TileRect area, const Grid<Tile>& tiles);

/// The open or cracked tile nearest to the middle of the area's floor.
std::optional<TilePos> middle_of_way(TileRect area, const Grid<Tile>& tiles);

}  // namespace hollowrun::level
