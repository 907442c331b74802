#include "hollowrun/formats/tiled_map.hpp"

#include <array>
#include <string>
#include <utility>

namespace hollowrun::formats {
namespace {

constexpr std::array<const char*, island::kBiomeNames.size()> kBiomeColours{
    "#2f78b4", "#5cbbe4", "#ecd9a0", "#86c35a", "#3f8a4f",
    "#5f7a55", "#84747e", "#f2f7fc", "#a9cfcb"};

TiledTileset world_tileset() {
  TiledTileset tileset{.name = "world"};
  for (std::size_t index = 0; index < kBiomeColours.size(); ++index) {
    tileset.tiles.push_back({std::string(island::kBiomeNames[index]), kBiomeColours[index]});
  }
  tileset.tiles.push_back({"trail", "#b98f5c", "M11 0H21V11H32V21H21V32H11V21H0V11H11z"});
  tileset.tiles.push_back({"road", "#a9713d", "M6 0H26V6H32V26H26V32H6V26H0V6H6z"});
  return tileset;
}

TiledObjectLayer world_places(const island::Map& map) {
  TiledObjectLayer layer{.name = "objects"};
  for (const island::Cave& cave : map.caves) {
    const std::string land(island::kSettingNames[static_cast<int>(cave.setting)]);
    layer.objects.push_back({"cave", cave.name, {cave.at.x, cave.at.y}, {{"land", land}}});
  }
  for (const island::City& city : map.cities) {
    layer.objects.push_back({"city", city.name, {city.at.x, city.at.y}});
  }
  return layer;
}

}  // namespace

TiledMap world_map(const island::Map& map) {
  Grid<std::uint8_t> biome(map.biomes.width(), map.biomes.height());
  Grid<std::uint8_t> roads = biome;
  for_each_tile(biome.bounds(), [&](TilePos at) {
    biome[at] = static_cast<std::uint8_t>(1 + static_cast<int>(map.biomes[at]));
    if (map.roads[at] == island::Road::none) return;
    roads[at] = static_cast<std::uint8_t>(kBiomeColours.size() + static_cast<int>(map.roads[at]));
  });
  return {.properties = {{"name", map.name}, {"x", map.origin.x}, {"y", map.origin.y}},
          .tileset = world_tileset(),
          .tile_layers = {{"terrain", std::move(biome)}, {"roads", std::move(roads)}},
          .object_layers = {world_places(map)}};
}

}  // namespace hollowrun::formats
