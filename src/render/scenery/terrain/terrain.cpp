#include "hollowrun/render/glows.hpp"
#include "scenery/fields.hpp"
#include "scenery/terrain/dressing.hpp"
#include "scenery/terrain/parts.hpp"

namespace hollowrun::render::scenery {
namespace {

/// Roots and stones reach this far from the tile that they belong to.
constexpr int kReachTiles = 3;

Colour light_at(Point at, const std::vector<Glow>& glows) {
  std::array<float, 3> sum{};
  for (const Glow& glow : glows) {
    const Point out = (at - glow.at) * (1 / glow.radius);
    const float share = glow_falloff(out.x * out.x + out.y * out.y) * glow.colour.a / 255;
    sum = {sum[0] + glow.colour.r * share, sum[1] + glow.colour.g * share,
           sum[2] + glow.colour.b * share};
  }
  // Many lights together level off, rather than burn out.
  const auto eased = [](float value) {
    return static_cast<std::uint8_t>(255 * value / (value + 200));
  };
  return {eased(sum[0]), eased(sum[1]), eased(sum[2])};
}

/// Light takes each surface part of the way to white: most of all its middle tones, so that
/// outlines stay dark and pale things keep their detail.
Pixel lit_by(Pixel light, Pixel pixel) {
  const auto alpha = static_cast<std::uint16_t>(pixel >> 24);
  const auto channel = [&](int shift) {
    const auto own = static_cast<std::uint16_t>(pixel >> shift & 255);
    const auto gain = static_cast<std::uint16_t>(light >> shift & 255);
    const auto room = static_cast<std::uint16_t>(std::max(alpha - own, 0));
    const auto taken = std::min<std::uint16_t>(255, 2 * own + 24);
    const auto share = static_cast<std::uint16_t>(static_cast<std::uint16_t>(gain * taken) >> 8);
    return static_cast<Pixel>(static_cast<std::uint16_t>(share * room) >> 8) << shift;
  };
  // Where nothing is painted, it hangs in the air as a haze.
  const Pixel haze = light >> 1 & 0x7f7f7fU;
  const Pixel thickness = std::max(std::max(haze >> 16, haze >> 8 & 255), haze & 255);
  return over(pixel + (channel(16) | channel(8) | channel(0)), haze | thickness << 24);
}

void shine(Painter& painter, const std::vector<Glow>& glows) {
  if (glows.empty()) return;
  const Image light = wash(painter, [&](Point at) { return light_at(at, glows); });
  Pixel* first = painter.image().row(0);
  std::transform(light.pixels().begin(), light.pixels().end(), first, first,
                 [](Pixel gain, Pixel pixel) { return lit_by(gain, pixel); });
}

template <typename Test>
bool any_tile(TileRect tiles, Test test) {
  bool found = false;
  for_each_tile(tiles, [&](TilePos at) { found = found || test(at); });
  return found;
}

}  // namespace

void paint_terrain(Painter& painter, const Scene& scene, const Dressing& dressing) {
  const Rect area = painter.area();
  const TileRect near = cells_under(area.grown(0.6F));
  if (any_tile(near, [&](TilePos at) { return !scene.land.is_solid(at); })) {
    paint_cave_wall(painter, scene);
    paint_falls_and_bridges(painter, scene);
    paint_light_shafts(painter, scene);
    paint_rope_supports(painter, scene);
    for (const Stamp& prop : dressing.props.touching(area.grown(0.2F)))
      scene.stamps.press(painter, prop);
    paint_strands(painter, scene);
    paint_depths(painter, scene);
    paint_fixtures(painter, scene);
  }
  if (any_tile(near.grown(1), [&](TilePos at) { return scene.land.is_rock(at); })) {
    const Outline outline =
        trace_outline(scene.land, cells_under(area).grown(kReachTiles), Matter::rock, scene.luck);
    if (any_tile(near, [&](TilePos at) { return scene.land.is_rock(at); }))
      paint_rock(painter, scene, outline);
    for (const Floor& floor : outline.floors) paint_trim(painter, scene, floor);
  }
  shine(painter, dressing.glows.touching(area.grown(1)));
}

}  // namespace hollowrun::render::scenery
