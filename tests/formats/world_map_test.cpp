#include "hollowrun/formats/tiled_map.hpp"

#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "hollowrun/island/world.hpp"

namespace hollowrun::formats {
namespace {

TEST(WorldMap, HoldsTheIslandsNameTerrainRoadsAndPlaces) {
  const island::Map island = island::make_island("tiled");
  const auto map = nlohmann::json::parse(tiled_json(world_map(island)));
  std::map<std::string, nlohmann::json> named;
  for (const auto& layer : map["layers"]) named[layer["name"]] = layer;
  for (const auto& property : map["properties"]) named[property["name"]] = property["value"];
  std::map<int, std::string> types;
  for (const auto& tile : map["tilesets"][0]["tiles"])
    types[tile["id"].get<int>() + 1] = tile["type"];

  EXPECT_EQ(named["name"], island.name);
  const auto& biome = named["terrain"]["data"];
  const auto& roads = named["roads"]["data"];
  for (std::size_t index = 0; index < island.biomes.values().size(); ++index) {
    ASSERT_EQ(types[biome[index]],
              island::kBiomeNames[static_cast<int>(island.biomes.values()[index])]);
    ASSERT_EQ(roads[index] != 0, island.roads.values()[index] != island::Road::none);
  }
  const auto& objects = named["objects"]["objects"];
  ASSERT_EQ(objects.size(), island.caves.size() + island.cities.size());
  EXPECT_EQ(objects.front()["type"], "cave");
  EXPECT_EQ(objects.front()["x"], island.caves.front().at.x * kTiledTilePixels);
  EXPECT_EQ(objects.back()["type"], "city");
  EXPECT_EQ(objects.back()["name"], island.cities.back().name);
}

}  // namespace
}  // namespace hollowrun::formats
