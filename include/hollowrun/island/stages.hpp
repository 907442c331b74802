#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/core/random.hpp"
#include "hollowrun/island/map.hpp"

// The stages that make an island, in their order. `make_island` runs them.
namespace hollowrun::island {

/// A round patch of land, sea or rain.
struct Blob {
  TilePos centre;
  int radius = 1;
};

/// What sets one island apart from the next.
struct Character {
  TilePos summit;
  std::vector<Blob> lands;
  std::vector<Blob> bays;
  Blob marsh;
  Blob taiga;    // Rain in the north, for snowy forest.
  TilePos wind;  // Rain falls on the side that it comes from.
  int raggedness = 0;
  int mountain_percent = 0;  // Of the land.
  int forest_percent = 0;
  int swamp_percent = 0;
  int rivers = 0;
  int snow_rows = 0;
};
Character choose_character(Random& random);

/// Elevations are heights in finer steps, so that water finds a slope on gentle ground.
inline constexpr int kStepsPerHeight = 16;
inline constexpr int kShoreElevation = (kSeaLevel + 1) * kStepsPerHeight;  // The lowest land.

Grid<int> raise_land(const Character& character, Random& random);
Grid<int> make_rain(const Character& character, Random& random);

/// The land with its hollows filled, so that there is a way down to the sea from everywhere.
struct Drainage {
  Grid<int> elevation;
  Grid<std::uint8_t> lakes;
  /// Rises with elevation, without ties: every land tile has a neighbour of a lower rank.
  Grid<int> rank;
};
Drainage drain(const Grid<int>& elevation);

/// A map of sea, lakes, beaches, grass, forest, swamp and mountains.
Map cover_land(const Character& character, const Drainage& drainage, const Grid<int>& rain);

/// Each river's tiles, from its spring to the water that it joins.
using Course = std::vector<TilePos>;
std::vector<Course> run_rivers(Map& map, const Drainage& drainage, const Grid<int>& rain, int count,
                               Random& random);

void lay_snow(Map& map, int rows, Random& random);

/// Small outcrops, so that there is rock for caves in every setting.
void raise_crags(Map& map, Random& random);

/// One outcrop, whose south face is the tile under `centre`.
void raise_crag(Map& map, TilePos centre, Random& random);

/// The shore or the mountains, if a tile is in them; or else the setting that most of the land
/// around it belongs to, if one does. Never a city or the summit.
std::optional<Setting> setting_around(const Map& map, TilePos at);

/// 1 for the largest stretch of land that roads and bridges could join.
Grid<std::uint8_t> find_mainland(const Map& map);

// These return false if the land has no room for what they must place.
bool place_caves(Map& map, const Grid<std::uint8_t>& mainland, Random& random);
bool place_cities(Map& map, const Grid<std::uint8_t>& mainland, Random& random);
/// Each in a crag that is raised for it, on the outskirts of a city other than the port.
bool place_crypts(Map& map, const Grid<std::uint8_t>& mainland, Random& random);

void build_roads(Map& map, const Grid<std::uint8_t>& mainland, Random& random);

void name_places(Map& map, Random& random);

std::string island_name(Random& random);
std::string city_name(Random& random);
std::string cave_name(Random& random, Setting setting);

/// False if a rude word hides anywhere in the name, in any case, even across a space.
bool is_polite(std::string_view name);

}  // namespace hollowrun::island
