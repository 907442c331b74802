#include "scenery/look_tables.hpp"

#include <array>
#include <string_view>

namespace hollowrun::render::scenery {
namespace {

constexpr std::array<std::string_view, 3> kWhereNames{"anywhere", "sky", "cave"};
constexpr std::array<std::string_view, 6> kFixingNames{"floor",  "ceiling", "wall",
                                                       "buried", "behind",  "pillar"};

Scatter read_scatter(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"art", "spacing", "share", "size", "sink", "mirror"});
  return {shelf.read_all(table["art"]),
          read_number(table["spacing"], kSpacing),
          read_number_or(table["share"], 1, kShare),
          read_range_or(table["size"], {}, kSize),
          read_range_or(table["sink"], {0, 0}, kOffset),
          table["mirror"].flag_or(false)};
}

Where read_where(const Toml& value) {
  return value.exists() ? value.choice<Where>(kWhereNames) : Where::anywhere;
}

Prop read_prop(const Toml& table, ArtShelf& shelf) {
  table.allow_only(
      {"art", "on", "where", "weight", "size", "foot", "glow", "glow_radius", "spacing"});
  return {shelf.read(table["art"]),
          table["on"].exists() ? table["on"].choice<Fixing>(kFixingNames) : Fixing::floor,
          read_where(table["where"]),
          table["weight"].integer_or(10, 1, 1000),
          read_range_or(table["size"], {0.85F, 1.15F}, kSize),
          read_number_or(table["foot"], 0.3F, {0, 4}),
          read_colour_or_clear(table["glow"]),
          read_number_or(table["glow_radius"], 3, {0.5F, 8}),
          table["spacing"].integer_or(8, 3, 100)};
}

Flake read_flake(const Toml& table) {
  table.allow_only({"where", "colour", "size", "count", "velocity", "sway", "spin", "halo"});
  return {read_where(table["where"]),
          read_colour(table["colour"]),
          read_pair(table["size"], {0.01F, 1}),
          table["count"].integer(1, 400),
          read_pair(table["velocity"], kOffset),
          read_number_or(table["sway"], 0, {0, 2}),
          read_number_or(table["spin"], 0, {0, 5}),
          read_number_or(table["halo"], 0, kShare)};
}

Paving read_paving(const Toml& table) {
  table.allow_only({"size", "lean", "roundness", "order", "squareness"});
  return {read_pair(table["size"], {0.2F, 2}), read_number_or(table["lean"], 0, {-1, 1}),
          read_number_or(table["roundness"], 0, kShare), read_number_or(table["order"], 0, kShare),
          read_number_or(table["squareness"], 0, kShare)};
}

}  // namespace

Side read_side(const Toml& table) {
  table.allow_only({"rock", "stone", "trim", "blades", "strands", "paving", "vein"});
  return {read_colour(table["rock"]),
          read_colour(table["stone"]),
          read_tones(table["trim"]),
          read_number_or(table["blades"], 0, {0, 0.6F}),
          read_number_or(table["strands"], 0, kShare),
          read_paving(table["paving"]),
          read_colour_or_clear(table["vein"])};
}

std::vector<Scatter> read_scatters(const Toml& list, ArtShelf& shelf) {
  std::vector<Scatter> scatters;
  for (const Toml& each : list.items()) scatters.push_back(read_scatter(each, shelf));
  return scatters;
}

void add_props_and_weather(Look& look, const Toml& file, ArtShelf& shelf, std::optional<int> cave) {
  const auto keep_to_cave = [&](auto& thing) {
    thing.cave = cave;
    if (cave) thing.where = Where::cave;
  };
  for (const Toml& each : file["props"].items())
    keep_to_cave(look.props.emplace_back(read_prop(each, shelf)));
  for (const Toml& each : file["weather"].items())
    keep_to_cave(look.weather.emplace_back(read_flake(each)));
}

}  // namespace hollowrun::render::scenery
