#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "hollowrun/core/grid.hpp"
#include "hollowrun/island/map.hpp"

// A Tiled map as the game writes it, whether of a level or of the world.
namespace hollowrun::formats {

inline constexpr int kTiledTilePixels = 32;

struct TiledProperty {
  std::string name;
  std::variant<bool, int, std::string> value;
};

struct TiledTile {
  std::string type;
  std::string colour;                     // "#rrggbb"
  std::string outline = "M0 0H32V32H0z";  // An SVG path.
};

struct TiledTileset {
  std::string name;
  std::vector<TiledTile> tiles;
};

struct TiledTileLayer {
  std::string name;
  Grid<std::uint8_t> tiles;  // 0 is empty, 1 the tileset's first tile.
};

struct TiledObject {
  std::string type;
  std::string name;
  TileRect area;
  std::vector<TiledProperty> properties;
};

struct TiledObjectLayer {
  std::string name;
  std::vector<TiledObject> objects;
};

struct TiledMap {
  std::vector<TiledProperty> properties;
  std::string background_colour;  // "#rrggbb", or empty for none.
  TiledTileset tileset;
  std::vector<TiledTileLayer> tile_layers;  // At least one, all of one size, back to front.
  std::vector<TiledObjectLayer> object_layers;
};

/// With the layers `terrain`, `roads` and `objects`.
TiledMap world_map(const island::Map& map);

/// The text of a .tmj file.
std::string tiled_json(const TiledMap& map);

/// The PNG file that the map expects to find beside it, and that picture as SVG.
std::string tileset_image_name(const TiledTileset& tileset);
std::string tileset_svg(const TiledTileset& tileset);

}  // namespace hollowrun::formats
