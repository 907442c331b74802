#include "hollowrun/formats/tiled_map.hpp"

#include <fmt/format.h>

#include <iterator>

#include "hollowrun/formats/text.hpp"

// Written as text, not through a JSON tree: a map has millions of tiles, and reads best a row a
// line.
namespace hollowrun::formats {
namespace {

template <typename Item, typename Spell>
std::string json_list(const std::vector<Item>& items, std::string_view before_each, Spell spell) {
  std::string list = "[";
  for (const Item& item : items) {
    if (list.size() > 1) list += ',';
    list.append(before_each).append(spell(item));
  }
  return list += ']';
}

std::string property_json(const TiledProperty& property) {
  const auto spell = [&](std::string_view type, const auto& value) {
    return fmt::format(R"({{"name":{},"type":"{}","value":{}}})", json_quoted(property.name), type,
                       value);
  };
  if (const auto* flag = std::get_if<bool>(&property.value)) return spell("bool", *flag);
  if (const auto* number = std::get_if<int>(&property.value)) return spell("int", *number);
  return spell("string", json_quoted(std::get<std::string>(property.value)));
}

std::string properties_member(const std::vector<TiledProperty>& list, std::string_view gap) {
  return list.empty() ? "" : R"(,"properties":)" + json_list(list, gap, property_json);
}

std::string object_json(const TiledObject& object, int id) {
  const TileRect area = object.area;
  return fmt::format(R"({{"id":{},"type":{},"name":{},"x":{},"y":{},"width":{},"height":{},)"
                     R"("rotation":0,"visible":true{}}})",
                     id, json_quoted(object.type), json_quoted(object.name),
                     area.x * kTiledTilePixels, area.y * kTiledTilePixels,
                     area.width * kTiledTilePixels, area.height * kTiledTilePixels,
                     properties_member(object.properties, ""));
}

std::string tileset_json(const TiledTileset& tileset) {
  int id = 0;
  const auto tile_json = [&](const TiledTile& tile) {
    return fmt::format(R"({{"id":{},"type":{}}})", id++, json_quoted(tile.type));
  };
  return fmt::format(
      R"({{"firstgid":1,"name":{0},"image":{1},"imagewidth":{2},"imageheight":{3},"tilewidth":{3},)"
      R"("tileheight":{3},"margin":0,"spacing":0,"columns":{4},"tilecount":{4},"tiles":{5}}})",
      json_quoted(tileset.name), json_quoted(tileset_image_name(tileset)),
      tileset.tiles.size() * kTiledTilePixels, kTiledTilePixels, tileset.tiles.size(),
      json_list(tileset.tiles, "\n  ", tile_json));
}

void open_layer(std::string& out, int id, std::string_view type, std::string_view name) {
  fmt::format_to(std::back_inserter(out),
                 R"({}{{"id":{},"type":"{}","name":{},"x":0,"y":0,"opacity":1,"visible":true,)",
                 id == 1 ? "\n " : ",\n ", id, type, json_quoted(name));
}

void add_tile_rows(std::string& out, const Grid<std::uint8_t>& tiles) {
  out += fmt::format(R"("width":{},"height":{},"data":[)", tiles.width(), tiles.height());
  for_each_tile(tiles.bounds(), [&](TilePos at) {
    if (at.x == 0) out += '\n';
    const fmt::format_int digits(tiles[at]);
    out.append(digits.data(), digits.size()) += ',';
  });
  out.back() = ']';
}

}  // namespace

std::string tiled_json(const TiledMap& map) {
  const Grid<std::uint8_t>& size = map.tile_layers.at(0).tiles;
  std::string out = fmt::format(
      R"({{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",)"
      "\n"
      R"("infinite":false,"width":{0},"height":{1},"tilewidth":{2},"tileheight":{2})",
      size.width(), size.height(), kTiledTilePixels);
  if (!map.background_colour.empty()) {
    out += R"(,"backgroundcolor":)" + json_quoted(map.background_colour);
  }
  out += properties_member(map.properties, "\n ");
  out += ",\n\"tilesets\":[\n " + tileset_json(map.tileset) + "],\n\"layers\":[";

  int layer_id = 1;
  for (const TiledTileLayer& layer : map.tile_layers) {
    open_layer(out, layer_id++, "tilelayer", layer.name);
    add_tile_rows(out, layer.tiles);
    out += '}';
  }
  int object_id = 1;
  const auto numbered = [&](const TiledObject& object) { return object_json(object, object_id++); };
  for (const TiledObjectLayer& layer : map.object_layers) {
    open_layer(out, layer_id++, "objectgroup", layer.name);
    out += R"("draworder":"index","objects":)" + json_list(layer.objects, "\n  ", numbered) + '}';
  }
  out += fmt::format("],\n\"nextlayerid\":{},\"nextobjectid\":{}}}\n", layer_id, object_id);
  return out;
}

std::string tileset_image_name(const TiledTileset& tileset) {
  return fmt::format("hollowrun-{}.png", tileset.name);
}

std::string tileset_svg(const TiledTileset& tileset) {
  std::string svg =
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}">)",
                  tileset.tiles.size() * kTiledTilePixels, kTiledTilePixels);
  int x = 0;
  for (const TiledTile& tile : tileset.tiles) {
    svg += fmt::format(R"svg(<path transform="translate({} 0)" fill="{}" d="{}"/>)svg", x,
                       tile.colour, tile.outline);
    x += kTiledTilePixels;
  }
  return svg + "</svg>";
}

}  // namespace hollowrun::formats
