#include "tiled/source_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kMostLayers = 1000;
constexpr int kWidestTilePixels = 4096;

void check_kind_and_size(const Json& map) {
  if (const std::string type = map["type"].text_or("map"); type != "map") {
    map.refuse(fmt::format("is a Tiled {} file, not a map", excerpt(type)));
  }
  if (const std::string view = map["orientation"].text_or("orthogonal"); view != "orthogonal") {
    map.refuse(
        fmt::format("is an unsupported {} map; in Tiled's Map Properties, set Orientation "
                    "to Orthogonal and save again",
                    excerpt(view)));
  }
  if (map["infinite"].flag_or(false)) {
    map.refuse(
        "is an infinite map, which is not supported; in Tiled's Map Properties, untick "
        "Infinite and save again");
  }
  const double width = map["width"].number();
  const double height = map["height"].number();
  if (width > kWidestMapTiles || height > kWidestMapTiles) {
    map.refuse(fmt::format("is a map of {0}x{1} tiles, past the limit of {2}x{2}", width, height,
                           kWidestMapTiles));
  }
}

Json parse_map_json(std::string_view text, std::string_view name) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  if (text.starts_with('<')) {
    throw InputError(fmt::format(
        "{}: XML (.tmx) maps are not supported; in Tiled, save it as a JSON map (.tmj)", name));
  }
  Json map = Json::parse(text, name);
  check_kind_and_size(map);
  return map;
}

}  // namespace

Json property_of(const Json& owner, std::string_view name) {
  for (const Json& property : owner["properties"].items(kMostProperties)) {
    if (folded(property["name"].text()) == name) return property["value"];
  }
  return {};
}

SourceMap::SourceMap(std::string_view text, std::string_view name,
                     std::optional<std::filesystem::path> folder)
    : name_(name),
      root_(parse_map_json(text, name)),
      tilesets_(root_["tilesets"], std::move(folder)) {
  bounds_ = {0, 0, root_["width"].integer(1, kWidestMapTiles),
             root_["height"].integer(1, kWidestMapTiles)};
  tile_width_pixels_ = root_["tilewidth"].integer(1, kWidestTilePixels);
  tile_height_pixels_ = root_["tileheight"].integer(1, kWidestTilePixels);
  add_layers({root_});
}

void SourceMap::add_layers(const SourceLayer& group) {
  for (const Json& json : group.json["layers"].items()) {
    if (layers_.size() == kMostLayers) {
      refuse(fmt::format("past the limit of {} layers", kMostLayers));
    }
    const SourceLayer layer{json, folded(json["name"].text_or("")), json["type"].text(),
                            group.offset_x + json["offsetx"].number_or(0),
                            group.offset_y + json["offsety"].number_or(0)};
    layers_.push_back(layer);
    add_layers(layer);
  }
}

std::vector<SourceLayer> SourceMap::layers(std::string_view name, std::string_view type) const {
  std::vector<SourceLayer> found;
  for (const SourceLayer& layer : layers_) {
    if (layer.name == name && layer.type == type) found.push_back(layer);
  }
  if (variant_.empty()) return found;
  const std::string varied = fmt::format("{} {}", name, variant_);
  for (const SourceLayer& layer : layers_) {
    if (layer.name == varied && layer.type == type) found.push_back(layer);
  }
  return found;
}

std::vector<std::string> SourceMap::variants_of(
    std::initializer_list<std::string_view> names) const {
  std::set<std::string> variants;
  for (const SourceLayer& layer : layers_) {
    const std::size_t space = layer.name.find(' ');
    if (space != std::string::npos && std::ranges::count(names, layer.name.substr(0, space)) > 0)
      variants.insert(layer.name.substr(space + 1));
  }
  return {variants.begin(), variants.end()};
}

std::optional<std::vector<std::uint32_t>> SourceMap::tile_layer(std::string_view name) const {
  const std::vector<SourceLayer> found = layers(name, "tilelayer");
  if (found.empty()) return std::nullopt;
  if (const auto count = std::ranges::count(found, name, &SourceLayer::name); count > 1) {
    refuse(fmt::format("{} tile layers are named \"{}\"; in Tiled, merge or rename them", count,
                       name));
  }
  std::vector<std::uint32_t> tiles = tiles_of(found.front());
  for (auto layer = found.begin() + 1; layer != found.end(); ++layer) {
    std::ranges::transform(
        tiles, tiles_of(*layer), tiles.begin(),
        [](std::uint32_t under, std::uint32_t over) { return over != 0 ? over : under; });
  }
  return tiles;
}

std::vector<std::uint32_t> SourceMap::tiles_of(const SourceLayer& layer) const {
  if (2 * std::abs(layer.offset_x) >= tile_width_pixels_ ||
      2 * std::abs(layer.offset_y) >= tile_height_pixels_) {
    refuse(
        fmt::format("the layer \"{}\" has an offset, which is not supported; in Tiled, set its "
                    "offset to 0 and move its tiles with Map > Offset Map",
                    layer.name));
  }
  if (const Json width = layer.json["width"]; width.exists() && width.integer() != bounds_.width) {
    width.refuse(fmt::format("must be the map's width, {}", bounds_.width));
  }
  return read_layer_data(layer.json, static_cast<std::size_t>(bounds_.width) * bounds_.height);
}

void SourceMap::need_room(std::size_t count, std::size_t most, std::string_view what) const {
  if (count >= most) refuse(fmt::format("past the limit of {} {}", most, what));
}

void SourceMap::refuse(std::string_view complaint) const {
  const std::string variant =
      variant_.empty() ? "" : fmt::format(" (variant {})", excerpt(variant_));
  throw InputError(fmt::format("{}{}: {}", name_, variant, complaint));
}

}  // namespace hollowrun::formats
