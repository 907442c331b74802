#include <fmt/format.h>

#include <map>

#include "hollowrun/formats/text.hpp"
#include "tiled/level_reader.hpp"
#include "tiled/level_terms.hpp"

namespace hollowrun::formats {
namespace {

using level::Tile;

/// Thinner rock is a map's frame or a ledge, and keeps no daylight out.
constexpr int kRoofTiles = 3;
constexpr int kDaylightReachTiles = 5;

/// It works one way up only.
bool has_a_top(Tile tile) {
  return is_bouncy(tile) || tile == Tile::spikes || tile == Tile::updraught;
}

std::optional<Tile> flipped_slope(Tile tile, std::uint32_t gid) {
  bool upside_down = (gid & kFlippedUpright) != 0;
  if ((gid & kFlippedDiagonally) != 0) {
    if (tile != Tile::slope_up && tile != Tile::slope_down) return std::nullopt;
    // The diagonal flip leaves a rising slope as it is, and hangs a falling one from the top right.
    upside_down = upside_down != (tile == Tile::slope_down);
    tile = Tile::slope_up;
  }
  if (upside_down) return std::nullopt;
  return (gid & kFlippedAcross) != 0 ? mirrored(tile) : tile;
}

/// What the tile looks like once flipped; nothing if the game has no such tile.
std::optional<Tile> flipped(Tile tile, std::uint32_t gid) {
  if (is_slope(tile)) return flipped_slope(tile, gid);
  const Orientation lies = orientation_of(gid);
  if (has_a_top(tile) && !lies.is_upright()) return std::nullopt;
  const bool hangs = tile == Tile::vine || tile == Tile::rope;
  if ((hangs || is_one_way(tile)) && lies.on_its_side) return std::nullopt;
  return tile;
}

Tile meaning_of(SourceMap& map, std::uint32_t gid, TilePos at) {
  if ((gid & kTileNumberMask) == 0) return Tile::air;
  const std::string type = map.tilesets().tile(gid).type;
  const std::string subject = fmt::format("the collision tile at {},{}", at.x, at.y);
  const std::optional<Tile> named = level::tile_named(type);
  if (!named && type.starts_with("solid")) return Tile::solid;
  if (!named) {
    map.refuse(fmt::format(
        "{} (number {}) has {}; in Tiled, erase it or set its Type or Class in its tileset to "
        "one of {}",
        subject, gid & kTileNumberMask,
        type.empty() ? "no type" : "the unknown type " + excerpt(type),
        listed_names<Tile>(1, level::kTileKinds)));
  }
  const std::optional<Tile> tile = flipped(*named, gid);
  if (!tile) {
    map.refuse(
        fmt::format("{} is a {} tile flipped onto a ceiling or a wall, which is not supported; "
                    "in Tiled, paint it upright or use another tile",
                    subject, type));
  }
  return *tile;
}

Grid<Tile> read_collision(SourceMap& map) {
  const auto gids = map.tile_layer(kCollisionLayer);
  if (!gids) map.refuse("there is no tile layer named \"collision\"; in Tiled, add or rename one");
  Grid<Tile> tiles(map.bounds().width, map.bounds().height);
  std::map<std::uint32_t, Tile> meanings;
  auto gid = gids->begin();
  for_each_tile(tiles.bounds(), [&](TilePos at) {
    auto known = meanings.find(*gid);
    if (known == meanings.end()) known = meanings.emplace(*gid, meaning_of(map, *gid, at)).first;
    tiles[at] = known->second;
    ++gid;
  });
  return tiles;
}

/// Whatever lies under a thick roof is cave, except where daylight reaches in from close by.
Grid<std::uint8_t> likely_caves(const Grid<Tile>& tiles) {
  Grid<std::uint8_t> caves(tiles.width(), tiles.height(), 1);
  std::vector<TilePos> lit;
  for (int x = 0; x < tiles.width(); ++x) {
    for (int y = 0, rock = 0; y < tiles.height() && rock < kRoofTiles; ++y) {
      caves[{x, y}] = 0;
      rock = is_rock(tiles[{x, y}]) ? rock + 1 : 0;
      if (rock == 0) lit.push_back({x, y});
    }
  }
  for (int step = 0; step < kDaylightReachTiles; ++step) {
    std::vector<TilePos> next;
    for (const TilePos from : lit) {
      for (const TilePos way : kFourWays) {
        if (caves.value_or(from + way, 0) == 0) continue;
        caves[from + way] = 0;
        if (!is_solid(tiles[from + way])) next.push_back(from + way);
      }
    }
    lit = std::move(next);
  }
  return caves;
}

}  // namespace

void read_terrain(SourceMap& map, level::Level& level) {
  level.tiles = read_collision(map);
  const auto gids = map.tile_layer(kUndergroundLayer);
  if (!gids) {
    level.underground = likely_caves(level.tiles);
    return;
  }
  level.underground = Grid<std::uint8_t>(level.tiles.width(), level.tiles.height());
  auto gid = gids->begin();
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    level.underground[at] = (*gid++ & kTileNumberMask) != 0 ? 1 : 0;
  });
}

}  // namespace hollowrun::formats
