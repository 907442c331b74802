#include "scenery/look.hpp"

#include <filesystem>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "scenery/look_tables.hpp"
#include "scenery/look_values.hpp"

namespace hollowrun::render::scenery {
namespace {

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
  layer.scatters = read_scatters(table["scatter"], shelf);
  return layer;
}

Rockwork read_terrain(const Toml& table) {
  table.allow_only({"sky", "deep", "root", "fringe_width", "fringe_depth", "fringe_drip"});
  return {read_side(table["sky"]),
          read_colour(table["deep"]),
          read_colour_or_clear(table["root"]),
          read_number(table["fringe_width"], {0.2F, 2}),
          read_number(table["fringe_depth"], {0, 0.5F}),
          read_number_or(table["fringe_drip"], 0, kShare)};
}

CaveMouth read_mouth(const Toml& table) {
  table.allow_only({"daylight", "shaft"});
  return {read_colour(table["daylight"]), read_colour(table["shaft"])};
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

}  // namespace

Look load_look(const std::string& assets_dir, const std::string& zone) {
  const std::filesystem::path assets = formats::path_of(assets_dir);
  const std::filesystem::path zone_dir = assets / "zones" / formats::path_of(zone);
  const Toml file = Toml::read(zone_dir / "look.toml");
  file.allow_only({"fall_speed", "steam", "vine", "sky", "layer", "terrain", "cave_mouth",
                   "palette", "props", "weather"});
  ArtShelf shelf({zone_dir, assets / "scenery"});

  Look look;
  look.sky = read_sky(file["sky"], shelf);
  for (const Toml& each : file["layer"].items()) look.layers.push_back(read_layer(each, shelf));
  look.terrain = read_terrain(file["terrain"]);
  look.mouth = read_mouth(file["cave_mouth"]);
  look.palette = read_palette(file["palette"]);
  look.recolours = recolours_to(look.palette);
  look.fall_tiles_per_second = read_number(file["fall_speed"], {0, 30});
  add_props_and_weather(look, file, shelf, std::nullopt);
  for (const std::filesystem::path& folder : formats::cave_folders(zone_dir))
    add_cave(look, folder, shelf.behind(folder));
  if (look.caves.empty())
    throw InputError(formats::text_of(zone_dir / "caves") +
                     " needs a folder for at least one cave");
  look.platform = shelf.named("platform");
  look.spikes = shelf.named("spikes");
  look.vine = file["vine"].exists() ? shelf.read(file["vine"]) : shelf.named("vine");
  look.steam = read_colour_or_clear(file["steam"]);
  look.landmarks = shelf.all_in("landmarks");
  // A set piece may stand any of the zone's props where it wants one.
  for (const Prop& prop : look.props)
    look.landmarks.try_emplace(std::filesystem::path(prop.art->path()).stem().string(), prop.art);
  return look;
}

}  // namespace hollowrun::render::scenery
