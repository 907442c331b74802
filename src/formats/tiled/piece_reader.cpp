#include "tiled/piece_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/gen/piece.hpp"
#include "tiled/level_reader.hpp"
#include "tiled/level_terms.hpp"
#include "tiled/source_object.hpp"

namespace hollowrun::formats {
namespace {

using level::Level;
using level::Tile;

constexpr std::size_t kLargestPieceBytes = kMebibyte;
constexpr int kWidestPieceTiles = 40;
constexpr int kTallestPieceTiles = 24;
constexpr int kWayInTiles = 3;
constexpr std::string_view kStretchLayer = "stretch";

bool is_all(const Level& level, TileRect area, Tile tile) {
  bool holds = true;
  for_each_tile(area, [&](TilePos at) { holds = holds && level.tile(at) == tile; });
  return holds;
}

/// The terrain meets it at its edges, so those must be as the terrain is.
void check_edges(const SourceMap& map, const Level& level) {
  const int width = level.tiles.width();
  const int height = level.tiles.height();
  const int floor = level.start.y + 1;
  if (level.start.x != 0 || level.exit.right() != width || level.exit.bottom() != floor)
    map.refuse(
        "a piece's start must be in its first column, and its exit level with it in the last");
  for (const int x : {0, width - 1}) {
    if (!is_all(level, {x, floor - kWayInTiles, 1, kWayInTiles}, Tile::air) ||
        !is_all(level, {x, floor, 1, height - floor}, Tile::solid)) {
      map.refuse(fmt::format("a piece's column {} must have {} tiles of air, over solid ground", x,
                             kWayInTiles));
    }
  }
  if (!is_all(level, {0, height - 1, width, 1}, Tile::solid))
    map.refuse("a piece's bottom row must be solid");
  if (!is_all(level, {0, 0, width, 1}, is_solid(level.tile({0, 0})) ? Tile::solid : Tile::air))
    map.refuse("a piece's top row must be all solid, or all air");
}

void check_contents(const SourceMap& map, const Level& level) {
  if (!level.doors.empty() || !level.keys.empty() || !level.trials.empty())
    map.refuse("a piece cannot have a door, a key or a trial");
  if (!level.secrets.empty()) map.refuse("a piece cannot have a secret");
  for_each_tile(level.tiles.bounds(), [&](TilePos at) {
    const auto holds_it = [&](TileRect pit) { return pit.contains(at); };
    if (is_harmful(level.tile(at)) && std::ranges::none_of(level.pits, holds_it)) {
      map.refuse(
          fmt::format("the tile at {},{} harms, so in a piece a pit must cover it", at.x, at.y));
    }
  });
  for (const level::Landmark& landmark : level.decor.landmarks) {
    const TileRect area = landmark.area;
    if (!level.tiles.contains({area.x, area.y}) ||
        !level.tiles.contains({area.right() - 1, area.bottom() - 1}))
      map.refuse(fmt::format("the landmark {} reaches outside the piece", excerpt(landmark.name)));
  }
}

std::vector<std::string> read_zone_names(const SourceMap& map, const gen::Zones& zones) {
  std::vector<std::string> names;
  std::istringstream list(map.property("zones").spelling());
  for (std::string name; std::getline(list >> std::ws, name, ',');) {
    if (std::ranges::count(zones, names.emplace_back(folded(name)), &gen::Zone::name) == 0)
      map.refuse(
          fmt::format(R"(the map property "zones" has {}, which is no zone)", excerpt(name)));
  }
  return names;
}

gen::Piece read_piece(const std::filesystem::path& file, const gen::Zones& zones) {
  SourceMap map(read_file(file, kLargestPieceBytes), text_of(file), file.parent_path());
  if (map.bounds().width > kWidestPieceTiles || map.bounds().height > kTallestPieceTiles) {
    map.refuse(fmt::format("past the limit of {}x{} tiles for a piece", kWidestPieceTiles,
                           kTallestPieceTiles));
  }
  gen::Piece piece{.name = folded(text_of(file.stem())),
                   .zones = read_zone_names(map, zones),
                   .rare = map.property("rare").flag_or(false),
                   .on_surface = map.property("surface").flag_or(false),
                   .stand_in = folded(map.property("stand_in").spelling())};
  for_each_object(map, kStretchLayer, [&](const SourceObject& object) {
    const TileRect area = object.area();
    for (int x = area.x; x < area.right(); ++x) piece.stretches.push_back(x);
  });
  std::vector<std::string> variants = map.variants_of({kCollisionLayer, kObjectLayer, kDecorLayer});
  if (variants.empty()) variants.emplace_back();
  for (const std::string& variant : variants) {
    map.choose_variant(variant);
    const Level& level = piece.variants.emplace_back(read_bare_level(map));
    check_edges(map, level);
    check_contents(map, level);
  }
  return piece;
}

}  // namespace

void add_pieces(const std::filesystem::path& folder, gen::Zones& zones) {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".tmj") names.push_back(text_of(entry.path().filename()));
  }
  std::ranges::sort(names);
  for (const std::string& name : names) {
    const auto piece =
        std::make_shared<const gen::Piece>(read_piece(folder / path_of(name), zones));
    for (gen::Zone& zone : zones) {
      if (piece->zones.empty() || std::ranges::count(piece->zones, zone.name) > 0)
        zone.pieces.push_back(piece);
    }
  }
}

}  // namespace hollowrun::formats
