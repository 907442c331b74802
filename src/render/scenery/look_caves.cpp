#include <array>
#include <cmath>
#include <string_view>

#include "hollowrun/formats/files.hpp"
#include "scenery/look_tables.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr std::array<std::string_view, 5> kFormationNames{"dripstones", "roots", "fungi",
                                                          "crystals", "columns"};

Drawing read_facing(const Toml& name, ArtShelf& shelf) {
  Drawing facing = shelf.read(name);
  const Rect box = facing->bounds();
  if (box.x != 0 || box.y != 0 || box.width != std::round(box.width) ||
      box.height != std::round(box.height))
    name.refuse("must have a viewBox of whole tiles from 0 0, or its repeats would not join");
  return facing;
}

CaveWall read_wall(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"near", "far", "cover", "growths", "facing", "block"});
  return {read_colour(table["near"]),
          read_colour(table["far"]),
          read_number_or(table["cover"], 0.5F, kShare),
          read_number_or(table["growths"], 0, kShare),
          read_facing(table["facing"], shelf),
          table["block"].exists() ? read_pair(table["block"], {0.5F, 2}) : Point{}};
}

Rank read_rank(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"spacing", "scale", "relief", "growths", "rock", "ripples", "haze", "mist",
                    "standing", "hanging"});
  return {read_number(table["spacing"], {4, 30}),
          read_number_or(table["scale"], 1, {0.3F, 2}),
          read_number_or(table["relief"], 1, kShare),
          read_number_or(table["growths"], 0, kShare),
          read_colour(table["rock"]),
          read_colour_or_clear(table["ripples"]),
          read_number_or(table["haze"], 0, kShare),
          read_number_or(table["mist"], 0, kShare),
          read_scatters(table["standing"], shelf),
          read_scatters(table["hanging"], shelf)};
}

Distance read_distance(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"air", "tint", "mist", "glimmer", "rank"});
  const auto opaque = [](const Toml& value) { return rgb(read_colour(value).argb()); };
  Distance distance{opaque(table["air"]), opaque(table["tint"]), opaque(table["mist"]),
                    read_colour_or_clear(table["glimmer"])};
  for (const Toml& each : table["rank"].items()) distance.ranks.push_back(read_rank(each, shelf));
  return distance;
}

}  // namespace

void add_cave(Look& look, const std::filesystem::path& folder, ArtShelf shelf) {
  const Toml file = Toml::read(folder / "look.toml");
  file.allow_only({"formation", "props", "weather", "terrain", "wall", "distance"});
  add_props_and_weather(look, file, shelf, static_cast<int>(look.caves.size()));
  look.caves.push_back({formats::text_of(folder.filename()),
                        file["formation"].choice<Formation>(kFormationNames),
                        read_side(file["terrain"]), read_wall(file["wall"], shelf),
                        read_distance(file["distance"], shelf)});
}

}  // namespace hollowrun::render::scenery
