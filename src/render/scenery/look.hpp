#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/render/svg.hpp"

// The look.toml of a zone and of its caves, read. docs/art.md describes every field. Lengths are in
// tiles.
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
  bool mirrors = false;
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
  float order = 0;       // 1 is a perfect lattice.
  float squareness = 0;  // 0 is a honeycomb, and 1 is brickwork.
};

/// What differs between the sky side of the rock and each kind of cave.
struct Side {
  Colour rock;
  Colour stone;
  Tones trim;
  float blade_height = 0;
  float strand_share = 0;  // Of ceilings that something hangs from.
  Paving stones;
  Colour vein = kClear;
};

struct Rockwork {
  Side sky;
  Colour deep;
  Colour root = kClear;
  float fringe_width = 0;
  float fringe_depth = 0;
  float fringe_drip = 0;  // 0 is even scallops; 1 is drips of any length.
};

/// What grows from a cave's floors and ceilings, and shapes the gaps in its wall.
enum class Formation : std::uint8_t { dripstones, roots, fungi, crystals, columns };

struct CaveWall {
  Colour near;  // Next to the rock.
  Colour far;   // At the edge of a gap.
  float cover = 0;
  float growth_share = 0;
  Drawing facing;  // Repeated all over it.
  Point block;     // It breaks off in pieces of this size, if it has one.
};

/// Galleries above galleries, at one distance behind a cave's wall.
struct Rank {
  float spacing = 0;  // From one floor to the next.
  float scale = 1;
  float relief = 1;
  float growth_share = 0;
  Colour rock;
  Colour ripples = kClear;
  float haze = 0;  // The share of the air's colour in all of it,
  float mist = 0;  // and of the rest, along its floors.
  std::vector<Scatter> standing;
  std::vector<Scatter> hanging;
};

/// What is seen through the gaps in a cave's wall.
struct Distance {
  Colour air;
  Colour tint;  // Patches of the air take this colour.
  Colour mist;
  Colour glimmer = kClear;
  std::vector<Rank> ranks;  // Furthest first.
};

/// A kind of cave.
struct Cave {
  std::string name;
  Formation formation = Formation::dripstones;
  Side side;
  CaveWall wall;
  Distance distance;
};

/// Where any cave meets the sky.
struct CaveMouth {
  Colour daylight;
  Colour shaft;
};

enum class Where : std::uint8_t { anywhere, sky, cave };
enum class Fixing : std::uint8_t { floor, ceiling, wall, buried, behind, pillar };

struct Prop {
  Drawing art;
  Fixing fixing = Fixing::floor;
  Where where = Where::anywhere;
  int weight = 1;
  Range size;
  float foot = 0;  // Level ground needed on each side.
  Colour glow = kClear;
  float glow_radius = 0;
  int spacing = 0;          // Of pillars.
  std::optional<int> cave;  // The only kind that has it.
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
  float halo = 0;           // A radius. Whatever has one twinkles.
  std::optional<int> cave;  // The only kind that has it.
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
  CaveMouth mouth;
  std::vector<Cave> caves;  // By name, and at least one.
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
