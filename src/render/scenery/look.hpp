#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "hollowrun/render/svg.hpp"

// A zone's look.toml, read. docs/art.md describes every field. Lengths are in tiles.
namespace hollowrun::render::scenery {

using Drawing = std::shared_ptr<const Svg>;

/// Light, middle and dark.
struct Tones {
  Colour light;
  Colour body;
  Colour shade;
};

struct Range {
  float least = 1;
  float most = 1;

  float at(float share) const { return least + (most - least) * share; }
};

struct Sky {
  std::vector<Colour> colours;  // From the top down.
  Drawing sun;
  Point sun_at;  // From the middle of the screen.
  Colour halo;
};

/// Drawings strewn along a layer.
struct Scatter {
  std::vector<Drawing> art;
  float spacing = 1;
  float share = 1;
  Range size;
  Range sink{0, 0};
};

struct Peaks {
  float spacing = 0;  // 0 for none.
  Range height;
  float spread = 1;  // Half the width, as a share of the height.
  Tones rock;
  Tones cap;
  float cap_share = 0;
};

struct Trunks {
  float spacing = 0;  // 0 for none.
  Range width;
  Tones bark;
  std::vector<Drawing> crowns;

  float crown_size() const { return 0.4F + 0.28F * width.most; }
};

/// One parallax layer of the backdrop.
struct Layer {
  float parallax = 0;
  float drift_per_second = 0;
  float level = 0;  // Of its ground, below the middle of the screen.
  float relief = 0;
  float wavelength = 10;
  Colour ground = kClear;
  Colour crest = kClear;
  Colour mist;
  float haze = 0;    // The share of mist in everything,
  Range mist_depth;  // which grows to all between these depths below `level`.
  Peaks peaks;
  Trunks trunks;
  std::vector<Scatter> scatters;
};

struct Paving {
  Point size;
  float lean = 0;
  float roundness = 0;
};

/// What differs between the sky side and the cave side of the same rock.
struct Side {
  Colour rock;
  Colour stone;
  Tones trim;
  float blade_height = 0;
  float strand_share = 0;  // Of ceilings that something hangs from.
};

struct Rockwork {
  Side sky;
  Side cave;
  Colour deep;
  Paving stones;
  Colour vein = kClear;
  Colour root = kClear;
  float fringe_width = 0;
  float fringe_depth = 0;
  float fringe_drip = 0;  // 0 is even scallops; 1 is drips of any length.
};

/// What grows from a cave's floors and ceilings, and shapes the gaps in its wall.
enum class Formation : std::uint8_t { dripstones, roots, fungi, crystals, columns };

struct CaveWall {
  Colour near;
  Colour far;
  Colour tint;      // Patches of the distance take this colour.
  Colour daylight;  // The wall near the sky.
  Colour shaft;
  Formation formation = Formation::dripstones;
};

enum class Where : std::uint8_t { anywhere, sky, cave };
enum class Fixing : std::uint8_t { floor, ceiling, wall, buried };

struct Prop {
  Drawing art;
  Fixing fixing = Fixing::floor;
  Where where = Where::anywhere;
  int weight = 1;
  Range size;
  float foot = 0;  // Level ground needed on each side.
  Colour glow = kClear;
  float glow_radius = 0;
};

/// One kind of thing adrift in the air.
struct Flake {
  Where where = Where::anywhere;
  Colour colour;
  Point size;
  int count = 0;  // In a standard view.
  Point velocity;
  float sway = 0;
  float turns_per_second = 0;
  float halo = 0;  // A radius. Whatever has one twinkles.
};

struct Palette {
  Tones stone;
  Tones wood;
  Tones leaf;
  Tones glow;
  Tones water;
  Tones fall;
};

struct Look {
  Sky sky;
  std::vector<Layer> layers;  // Furthest first.
  Rockwork terrain;
  CaveWall wall;
  Palette palette;
  std::vector<Recolour> recolours;  // From the colours of shared art to the palette.
  float fall_tiles_per_second = 0;
  Colour steam = kClear;  // Over deep water, where no weed then grows.
  std::vector<Prop> props;
  std::vector<Flake> weather;
  Drawing platform;
  Drawing spikes;
  Drawing vine;
  std::map<std::string, Drawing, std::less<>> landmarks;
};

/// Throws InputError, naming the file, line and key.
Look load_look(const std::string& assets_dir, const std::string& zone);

}  // namespace hollowrun::render::scenery
