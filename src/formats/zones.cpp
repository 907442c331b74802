#include "hollowrun/formats/assets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/formats/toml.hpp"
#include "hollowrun/gen/recipe.hpp"
#include "hollowrun/island/map.hpp"
#include "tiled/piece_reader.hpp"

namespace hollowrun::formats {
namespace {

int zone_percent(const Toml& value) { return value.integer_or(0, 0, 100); }

gen::Range zone_range(const Toml& value, int least, int most) {
  const std::vector<Toml> ends = value.items();
  if (ends.size() != 2) value.refuse("must be two numbers, as in [3, 5]");
  const int low = ends[0].integer(least, most);
  return {low, ends[1].integer(low, most)};
}

gen::Range flat_range(const Toml& value) { return zone_range(value, 2, 30); }

gen::Wave zone_wave(const Toml& table) {
  table.allow_only({"height", "length"});
  return {table["height"].integer(0, 30), table["length"].integer(4, 200)};
}

gen::MazeShape maze_shape(const Toml& table) {
  table.allow_only({"across_weight", "upright_weight", "straight_percent", "branch_percent",
                    "loops_per_100_cells"});
  return {table["across_weight"].integer(1, 100), table["upright_weight"].integer(1, 100),
          zone_percent(table["straight_percent"]), zone_percent(table["branch_percent"]),
          zone_percent(table["loops_per_100_cells"])};
}

gen::SpaceShape space_shape(const Toml& table) {
  table.allow_only(
      {"share_percent", "width_cells", "height_cells", "valley_percent", "sky_percent"});
  return {zone_percent(table["share_percent"]), zone_range(table["width_cells"], 2, 8),
          zone_range(table["height_cells"], 2, 6), zone_percent(table["valley_percent"]),
          zone_percent(table["sky_percent"])};
}

gen::CellShape cell_shape(const Toml& table) {
  table.allow_only({"width", "height", "sky", "tunnel", "shaft", "flat", "strata", "hills",
                    "skyline", "gentle_weight", "steep_weight", "cliff_weight", "ramp_percent",
                    "chimney_percent", "crawls_per_100_cells"});
  return {.width = table["width"].integer(11, 16),
          .height = table["height"].integer(8, 14),
          .sky = table["sky"].integer(10, 30),
          .tunnel = zone_range(table["tunnel"], 3, 9),
          .shaft = zone_range(table["shaft"], 4, 12),
          .flat = flat_range(table["flat"]),
          .strata = zone_wave(table["strata"]),
          .hills = zone_wave(table["hills"]),
          .skyline = zone_wave(table["skyline"]),
          .gentle_weight = zone_percent(table["gentle_weight"]),
          .steep_weight = table["steep_weight"].integer(1, 100),
          .cliff_weight = zone_percent(table["cliff_weight"]),
          .ramp_percent = zone_percent(table["ramp_percent"]),
          .chimney_percent = zone_percent(table["chimney_percent"]),
          .crawls_per_100_cells = zone_percent(table["crawls_per_100_cells"])};
}

gen::CaveShape cave_shape(const std::filesystem::path& folder) {
  const Toml file = Toml::read(folder / "cave.toml");
  file.allow_only(
      {"profile", "lift", "level_run", "roughness_percent", "stalactite_percent", "flat"});
  gen::CaveShape cave{.name = text_of(folder.filename()),
                      .lift = file["lift"].integer_or(0, 0, 4),
                      .level_run = file["level_run"].integer_or(1, 1, 16),
                      .roughness_percent = file["roughness_percent"].integer_or(100, 0, 100),
                      .stalactite_percent = zone_percent(file["stalactite_percent"])};
  if (const std::vector<Toml> drops = file["profile"].items(); !drops.empty()) {
    cave.profile.clear();
    for (const Toml& drop : drops) cave.profile.push_back(drop.integer(0, 4));
  }
  if (file["flat"].exists()) cave.flat = flat_range(file["flat"]);
  return cave;
}

gen::LedgeShape ledge_shape(const Toml& table) {
  table.allow_only({"width", "span_percent", "island_percent", "outcrop_percent",
                    "canopy_per_100_cells", "crumbling_percent", "ferry_percent", "rope_percent"});
  return {zone_range(table["width"], 2, 8),
          zone_percent(table["span_percent"]),
          zone_percent(table["island_percent"]),
          zone_percent(table["outcrop_percent"]),
          zone_percent(table["canopy_per_100_cells"]),
          zone_percent(table["crumbling_percent"]),
          zone_percent(table["ferry_percent"]),
          zone_percent(table["rope_percent"])};
}

gen::FloorCover floor_cover(const Toml& table) {
  table.allow_only({"bushes_per_100_cells", "pools_per_100_cells", "ice_percent", "dark_percent"});
  return {zone_percent(table["bushes_per_100_cells"]), zone_percent(table["pools_per_100_cells"]),
          zone_percent(table["ice_percent"]), zone_percent(table["dark_percent"])};
}

gen::Works zone_works(const Toml& table) {
  table.allow_only({"gates", "bells", "cracked_walls", "chain_percent"});
  return {table["gates"].integer_or(1, 1, 20), table["bells"].integer_or(1, 1, 20),
          table["cracked_walls"].integer_or(1, 1, 20), zone_percent(table["chain_percent"])};
}

/// A number from 0 to 100 for each name; 0 for those left out.
template <std::size_t kCount>
std::array<int, kCount> numbers_by_name(const Toml& table,
                                        const std::array<std::string_view, kCount>& names) {
  std::array<int, kCount> numbers{};
  for (const std::string& key : table.keys()) {
    const auto index = enum_named<std::size_t>(names, key);
    if (!index)
      table[key].refuse(fmt::format("is unknown; the choices are {}", fmt::join(names, ", ")));
    numbers.at(*index) = zone_percent(table[key]);
  }
  return numbers;
}

gen::BeatShape beat_shape(const Toml& file) {
  gen::BeatShape shape{.weights = numbers_by_name(file["beats"], gen::kFeatureNames)};
  if (file["idea"].exists()) shape.idea = file["idea"].choice<gen::Feature>(gen::kFeatureNames);
  if (!file["beats"].exists()) shape.weights.front() = 1;
  return shape;
}

gen::Stock zone_stock(const Toml& table, const std::string& kind) {
  const Toml habitat = table["habitat"];
  return {kind, table["per_1000_cells"].integer(0, 400),
          habitat.exists() ? habitat.choice<gen::Habitat>(gen::kHabitatNames) : gen::Habitat{}};
}

std::vector<gen::Stock> zone_stocks(const Toml& table) {
  std::vector<gen::Stock> stocks;
  for (const std::string& kind : table.keys()) {
    table[kind].allow_only({"per_1000_cells", "habitat"});
    stocks.push_back(zone_stock(table[kind], kind));
  }
  return stocks;
}

std::vector<gen::Lurker> zone_lurkers(const Toml& table) {
  std::vector<gen::Lurker> lurkers;
  for (const std::string& kind : table.keys()) {
    table[kind].allow_only({"from_difficulty", "asleep"});
    lurkers.push_back({kind, table[kind]["from_difficulty"].integer(gen::kEasiest, gen::kHardest),
                       table[kind]["asleep"].flag_or(false)});
  }
  return lurkers;
}

void read_zone_dangers(const Toml& file, gen::Zone& zone) {
  constexpr std::array<std::string_view, 2> kPitTiles{"spikes", "lava"};
  const Toml pits = file["pits"];
  pits.allow_only({"per_1000_cells", "habitat", "tile", "width"});
  zone.pits = zone_stock(pits, "pit");
  zone.pit_tile = *level::tile_named(kPitTiles.at(pits["tile"].choice<std::size_t>(kPitTiles)));
  zone.pit_width = zone_range(pits["width"], 2, 16);
  zone.traps = zone_stocks(file["traps"]);
  for (const gen::Stock& trap : zone.traps) {
    if (!level::trap_named(trap.kind)) file["traps"][trap.kind].refuse("is no kind of trap");
  }
  zone.enemies = zone_stocks(file["enemies"]);
  zone.lurkers = zone_lurkers(file["lurkers"]);
  for (const Toml& novelty : file["novelties"].items()) {
    const std::string name = novelty.text();
    if (!file["traps"][name].exists() && !file["enemies"][name].exists()) {
      novelty.refuse("is not among the zone's traps or enemies");
    }
    zone.novelties.push_back(name);
  }
}

/// A zone with none is left out of campaigns.
std::string zone_land(const Toml& land) {
  if (!land.exists()) return "";
  return std::string(island::kSettingNames.at(land.choice<std::size_t>(island::kSettingNames)));
}

gen::Zone read_zone(const Toml& file, std::string name) {
  file.allow_only({"title", "land", "order", "novelties", "maze", "spaces", "cells", "ledges",
                   "aid_percent", "cover", "idea", "beats", "set_pieces", "pits", "traps",
                   "enemies", "lurkers", "tidal", "works"});
  gen::Zone zone{.name = std::move(name),
                 .title = file["title"].text(),
                 .land = zone_land(file["land"]),
                 .order = file["order"].integer(1, 1000),
                 .maze = maze_shape(file["maze"]),
                 .spaces = space_shape(file["spaces"]),
                 .cells = cell_shape(file["cells"]),
                 .ledges = ledge_shape(file["ledges"]),
                 .cover = floor_cover(file["cover"]),
                 .aid_percent = numbers_by_name(file["aid_percent"], gen::kAidNames),
                 .set_pieces = numbers_by_name(file["set_pieces"], gen::kSetPieceNames)};
  zone.beats = beat_shape(file);
  zone.tidal = file["tidal"].flag_or(false);
  zone.works = zone_works(file["works"]);
  read_zone_dangers(file, zone);
  return zone;
}

}  // namespace

std::vector<std::filesystem::path> cave_folders(const std::filesystem::path& zone_dir) {
  std::vector<std::filesystem::path> folders;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(zone_dir / "caves", error)) {
    if (!entry.is_directory(error)) continue;
    // A map's names are folded as they are read.
    if (const std::string name = text_of(entry.path().filename()); name != folded(name))
      throw InputError(
          fmt::format("{}: name the folder \"{}\"", text_of(entry.path()), folded(name)));
    folders.push_back(entry.path());
  }
  std::sort(folders.begin(), folders.end());
  return folders;
}

gen::Zones load_zones(const std::filesystem::path& assets_dir) {
  const std::filesystem::path folder = assets_dir / "zones";
  gen::Zones zones;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (!entry.is_directory(error)) continue;
    zones.push_back(
        read_zone(Toml::read(entry.path() / "zone.toml"), text_of(entry.path().filename())));
    for (const std::filesystem::path& cave : cave_folders(entry.path()))
      zones.back().caves.push_back(cave_shape(cave));
  }
  if (zones.empty()) throw InputError("there are no zones in " + text_of(folder));
  std::ranges::sort(zones, {},
                    [](const gen::Zone& zone) { return std::tie(zone.order, zone.name); });
  add_pieces(assets_dir / "pieces", zones);
  return zones;
}

}  // namespace hollowrun::formats
