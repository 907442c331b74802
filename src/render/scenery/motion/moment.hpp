#pragma once

#include "hollowrun/render/scenery.hpp"
#include "hollowrun/render/texture_cache.hpp"
#include "hollowrun/render/view.hpp"
#include "scenery/terrain/scene.hpp"

// What moves in the scenery. It keeps no state: every position is a function of the time.
namespace hollowrun::render::scenery {

struct Moment {
  const Scene& scene;
  TextureCache& textures;
  const View& view;
  double seconds;
  float sea_rise_tiles = 0;

  /// How far through its cycle something is that repeats this often, from 0 to 1.
  float phase(double per_second, double offset = 0) const {
    const double cycles = seconds * per_second + offset;
    return static_cast<float>(cycles - std::floor(cycles));
  }
  /// A soft-ended streak or blob of this size in tiles.
  const Texture& speck(Point size, Colour colour, float radians = 0, float halo = 0) const;
  void draw(const Texture& texture, Point at) const {
    textures.canvas().draw(texture, view.to_screen(at));
  }
};

/// Caves are painted dark, and a light multiplies what is near it by up to two.
void draw_light(const Moment& now, const Light& light);
void draw_weather(const Moment& now);
void draw_waterfalls(const Moment& now);
/// Updraughts, and the far side of pools.
void draw_currents_behind(const Moment& now);
/// The near side of pools, which hides the feet of whoever wades.
void draw_currents_in_front(const Moment& now);

}  // namespace hollowrun::render::scenery
