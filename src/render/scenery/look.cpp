#include "scenery/look.hpp"

#include <array>

#include "hollowrun/formats/files.hpp"
#include "scenery/look_values.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr Range kShare{0, 1};
constexpr Range kOffset{-30, 30};
constexpr Range kSpacing{0.2F, 200};
constexpr Range kSize{0.1F, 3};
constexpr std::array<std::string_view, 3> kWhereNames{"anywhere", "sky", "cave"};
constexpr std::array<std::string_view, 4> kFixingNames{"floor", "ceiling", "wall", "buried"};
constexpr std::array<std::string_view, 5> kFormationNames{"dripstones", "roots", "fungi",
                                                          "crystals", "columns"};

// Whatever a drawing paints in these colours takes the zone's palette instead.
constexpr Tones kStoneInArt{rgb(0xb0b0c0), rgb(0x808090), rgb(0x505060)};
constexpr Tones kWoodInArt{rgb(0xc09060), rgb(0x906030), rgb(0x603010)};
constexpr Tones kLeafInArt{rgb(0x90d060), rgb(0x50a040), rgb(0x206030)};
constexpr Tones kGlowInArt{rgb(0xd0ffff), rgb(0x60e0e0), rgb(0x2090a0)};

Sky read_sky(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"colours", "sun", "sun_at", "halo"});
  Sky sky{{},
          shelf.read(table["sun"]),
          read_pair(table["sun_at"], kOffset),
          read_colour(table["halo"])};
  for (const Toml& colour : table["colours"].items()) sky.colours.push_back(read_colour(colour));
  if (sky.colours.size() < 2) table["colours"].refuse("must be at least two colours");
  return sky;
}

Peaks read_peaks(const Toml& table) {
  if (!table.exists()) return {};
  table.allow_only({"spacing", "height", "spread", "rock", "cap", "cap_share"});
  return {read_number(table["spacing"], kSpacing),
          read_range_or(table["height"], {3, 6}, {0.5F, 16}),
          read_number_or(table["spread"], 1, {0.1F, 3}),
          read_tones(table["rock"]),
          table["cap"].exists() ? read_tones(table["cap"]) : read_tones(table["rock"]),
          read_number_or(table["cap_share"], 0, kShare)};
}

Trunks read_trunks(const Toml& table, ArtShelf& shelf) {
  if (!table.exists()) return {};
  table.allow_only({"spacing", "width", "bark", "crowns"});
  return {read_number(table["spacing"], kSpacing), read_range_or(table["width"], {}, kSize),
          read_tones(table["bark"]), shelf.read_all(table["crowns"])};
}

Scatter read_scatter(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"art", "spacing", "share", "size", "sink"});
  return {shelf.read_all(table["art"]), read_number(table["spacing"], kSpacing),
          read_number_or(table["share"], 1, kShare), read_range_or(table["size"], {}, kSize),
          read_range_or(table["sink"], {0, 0}, kOffset)};
}

Layer read_layer(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"parallax", "drift", "level", "relief", "wavelength", "ground", "crest", "mist",
                    "haze", "mist_depth", "peaks", "trunks", "scatter"});
  Layer layer{read_number(table["parallax"], {0, 0.9F}),
              read_number_or(table["drift"], 0, {-2, 2}),
              read_number(table["level"], kOffset),
              read_number_or(table["relief"], 0, {0, 10}),
              read_number_or(table["wavelength"], 10, kSpacing),
              read_colour_or_clear(table["ground"]),
              read_colour_or_clear(table["crest"]),
              read_colour(table["mist"]),
              read_number_or(table["haze"], 0, kShare),
              read_range_or(table["mist_depth"], {29, 30}, kOffset),
              read_peaks(table["peaks"]),
              read_trunks(table["trunks"], shelf)};
  for (const Toml& each : table["scatter"].items()) {
    layer.scatters.push_back(read_scatter(each, shelf));
  }
  return layer;
}

Side read_side(const Toml& table) {
  table.allow_only({"rock", "stone", "trim", "blades", "strands"});
  return {read_colour(table["rock"]), read_colour(table["stone"]), read_tones(table["trim"]),
          read_number_or(table["blades"], 0, {0, 0.6F}),
          read_number_or(table["strands"], 0, kShare)};
}

Rockwork read_terrain(const Toml& table) {
  table.allow_only({"sky", "cave", "deep", "stone_size", "stone_lean", "stone_roundness", "vein",
                    "root", "fringe_width", "fringe_depth", "fringe_drip"});
  return {
      read_side(table["sky"]),
      read_side(table["cave"]),
      read_colour(table["deep"]),
      {read_pair(table["stone_size"], {0.2F, 2}), read_number_or(table["stone_lean"], 0, {-1, 1}),
       read_number_or(table["stone_roundness"], 0, kShare)},
      read_colour_or_clear(table["vein"]),
      read_colour_or_clear(table["root"]),
      read_number(table["fringe_width"], {0.2F, 2}),
      read_number(table["fringe_depth"], {0, 0.5F}),
      read_number_or(table["fringe_drip"], 0, kShare)};
}

CaveWall read_wall(const Toml& table) {
  table.allow_only({"near", "far", "tint", "daylight", "shaft", "formation"});
  const Toml formation = table["formation"];
  return {
      read_colour(table["near"]),
      read_colour(table["far"]),
      read_colour(table["tint"]),
      read_colour(table["daylight"]),
      read_colour(table["shaft"]),
      formation.exists() ? formation.choice<Formation>(kFormationNames) : Formation::dripstones};
}

Palette read_palette(const Toml& table) {
  table.allow_only({"stone", "wood", "leaf", "glow", "water", "fall"});
  return {read_tones(table["stone"]), read_tones(table["wood"]),  read_tones(table["leaf"]),
          read_tones(table["glow"]),  read_tones(table["water"]), read_tones(table["fall"])};
}

std::vector<Recolour> recolours_to(const Palette& palette) {
  std::vector<Recolour> recolours;
  for (const auto& [from, to] : {std::pair{kStoneInArt, palette.stone},
                                 {kWoodInArt, palette.wood},
                                 {kLeafInArt, palette.leaf},
                                 {kGlowInArt, palette.glow}}) {
    recolours.insert(recolours.end(),
                     {{from.light, to.light}, {from.body, to.body}, {from.shade, to.shade}});
  }
  return recolours;
}

Where read_where(const Toml& value) {
  return value.exists() ? value.choice<Where>(kWhereNames) : Where::anywhere;
}

Prop read_prop(const Toml& table, ArtShelf& shelf) {
  table.allow_only({"art", "on", "where", "weight", "size", "foot", "glow", "glow_radius"});
  return {shelf.read(table["art"]),
          table["on"].exists() ? table["on"].choice<Fixing>(kFixingNames) : Fixing::floor,
          read_where(table["where"]),
          table["weight"].integer_or(10, 1, 1000),
          read_range_or(table["size"], {0.85F, 1.15F}, kSize),
          read_number_or(table["foot"], 0.3F, {0, 4}),
          read_colour_or_clear(table["glow"]),
          read_number_or(table["glow_radius"], 3, {0.5F, 8})};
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

}  // namespace

Look load_look(const std::string& assets_dir, const std::string& zone) {
  const std::filesystem::path assets = formats::path_of(assets_dir);
  const std::filesystem::path zone_dir = assets / "zones" / formats::path_of(zone);
  const Toml file = Toml::read(zone_dir / "look.toml");
  file.allow_only({"fall_speed", "steam", "vine", "sky", "layer", "terrain", "cave_wall", "palette",
                   "props", "weather"});
  ArtShelf shelf(zone_dir, assets / "scenery");

  Look look;
  look.sky = read_sky(file["sky"], shelf);
  for (const Toml& each : file["layer"].items()) look.layers.push_back(read_layer(each, shelf));
  look.terrain = read_terrain(file["terrain"]);
  look.wall = read_wall(file["cave_wall"]);
  look.palette = read_palette(file["palette"]);
  look.recolours = recolours_to(look.palette);
  look.fall_tiles_per_second = read_number(file["fall_speed"], {0, 30});
  for (const Toml& each : file["props"].items()) look.props.push_back(read_prop(each, shelf));
  for (const Toml& each : file["weather"].items()) look.weather.push_back(read_flake(each));
  look.platform = shelf.named("platform");
  look.spikes = shelf.named("spikes");
  look.vine = file["vine"].exists() ? shelf.read(file["vine"]) : shelf.named("vine");
  look.steam = read_colour_or_clear(file["steam"]);
  look.landmarks = shelf.all_in("landmarks");
  return look;
}

}  // namespace hollowrun::render::scenery
