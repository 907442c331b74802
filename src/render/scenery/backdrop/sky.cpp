#include "hollowrun/render/glows.hpp"
#include "scenery/backdrop/backdrop.hpp"
#include "scenery/fields.hpp"

namespace hollowrun::render::scenery {
namespace {

constexpr Range kGradientTiles{-11, 0.5F};
constexpr float kHaloRadiusTiles = 8;

Colour sky_colour(const Sky& sky, float y) {
  const int last = static_cast<int>(sky.colours.size()) - 1;
  const float stop =
      (y - kGradientTiles.least) / (kGradientTiles.most - kGradientTiles.least) * last;
  const int upper = std::clamp(floor_to_int(stop), 0, last - 1);
  return mix(sky.colours[upper], sky.colours[upper + 1], stop - upper);
}

}  // namespace

void paint_sky(Painter& painter, const Sky& sky, Stamps& stamps) {
  painter.image() = wash(painter, [&](Point at) {
    const float out = length(at - sky.sun_at) / kHaloRadiusTiles;
    Colour colour =
        mix(sky_colour(sky, at.y), sky.halo, glow_falloff(out * out) * sky.halo.a / 255);
    colour.a = 255;
    return colour;
  });
  stamps.press(painter, {sky.sun.get(), sky.sun_at});
}

}  // namespace hollowrun::render::scenery
