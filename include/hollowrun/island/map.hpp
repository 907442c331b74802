#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/core/grid.hpp"

namespace hollowrun::island {

enum class Biome : std::uint8_t {
  water,
  river,
  sand,
  grass,
  forest,
  swamp,
  mountain,
  snow,
  snow_forest,
};
inline constexpr std::array<std::string_view, 9> kBiomeNames{
    "water", "river", "sand", "grass", "forest", "swamp", "mountain", "snow", "snow_forest"};

constexpr bool is_wet(Biome biome) { return biome == Biome::water || biome == Biome::river; }
/// Neither mountain nor water.
constexpr bool is_open(Biome biome) { return !is_wet(biome) && biome != Biome::mountain; }

/// Heights run from the deep sea, 0, to the summit, 255. Land lies above this.
inline constexpr int kSeaLevel = 64;

/// Highways join cities, and trails lead to caves. Over a river, either is a bridge.
enum class Road : std::uint8_t { none, trail, highway };

/// The land around a cave, in the order in which a campaign opens them.
enum class Setting : std::uint8_t { grass, shore, forest, mountain, swamp, city, snow, summit };
inline constexpr std::array<std::string_view, 8> kSettingNames{
    "grass", "shore", "forest", "mountain", "swamp", "city", "snow", "summit"};

/// A cave of that setting lies so near to its city.
inline constexpr int kUnderCityTiles = 14;

struct Cave {
  std::string name;
  TilePos at;
  Setting setting = Setting::grass;

  friend bool operator==(const Cave&, const Cave&) = default;
};

struct City {
  std::string name;
  TilePos at;

  friend bool operator==(const City&, const City&) = default;
};

/// An island, or any window of the world. Positions count from the map's own upper left corner.
struct Map {
  std::string name;
  TilePos origin;  // Where that corner lies in the world.
  Grid<Biome> biomes;
  Grid<std::uint8_t> heights;
  Grid<Road> roads;
  std::vector<Cave> caves;       // An island's first is the nearest to its summit.
  std::vector<City> cities;      // An island's first is its port.
  std::vector<TilePos> summits;  // An island has one.

  friend bool operator==(const Map&, const Map&) = default;
};

}  // namespace hollowrun::island
