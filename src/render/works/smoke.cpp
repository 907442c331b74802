#include <array>

#include "hollowrun/sim/queries.hpp"
#include "play/darkness.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

static_assert(physics::Haze::kSmokeRadius == tiles(3), "effects/smoke is drawn this large");
constexpr float kSmokeTiles = in_tiles({physics::Haze::kSmokeRadius, 0}).x;
constexpr float kBillowTiles = 0.9F;  // The radius of effects/billow.
constexpr float kBillowHeaveTiles = 0.12F;

/// Billows that roll round the middle of a cloud. It is thin enough to see who is in it.
struct Whorl {
  int billows = 0;
  float radius_tiles = 0;
  float hertz = 0;
  float opacity = 0;
};
constexpr std::array<Whorl, 2> kWhorls{{
    {10, kSmokeTiles - kBillowTiles - kBillowHeaveTiles, 0.04F, 0.42F},
    {4, 0.85F, -0.07F, 0.3F},
}};

void draw_cloud(const Scene& scene, Point centre, Colour shade) {
  scene.put("effects/smoke", {}, centre, shade);
  for (const Whorl& whorl : kWhorls) {
    for (int billow = 0; billow < whorl.billows; ++billow) {
      const float turns = static_cast<float>(billow) / whorl.billows;
      const Point out{scene.wave(whorl.hertz, turns), scene.wave(whorl.hertz, turns + 0.25F)};
      const float heave = kBillowHeaveTiles * scene.wave(0.4F, 0.37F * billow);
      scene.put("effects/billow", {.facing = billow % 2 == 0 ? 1 : -1},
                centre + out * (whorl.radius_tiles + heave), shade.faded(whorl.opacity));
    }
  }
}

}  // namespace

void draw_smoke(const Scene& scene) {
  const physics::Terrain terrain = sim::terrain_of(scene.state, scene.world);
  for (const physics::Haze& haze : scene.state.hazes) {
    if (!haze.is_smoke || !scene.shows(in_tiles(haze.at), kSmokeTiles)) continue;
    const Colour shade = shade_at(scene, in_tiles(haze.at), kUsableBrightness);
    // Once for each stretch of open tiles, so that none lies over rock.
    const TileRect area = tiles_under(box_round(haze.at, physics::Haze::kSmokeRadius));
    const auto is_open = [&](TilePos at) {
      return area.contains(at) && !is_solid(terrain.tile(at));
    };
    for_each_tile(area, [&](TilePos first) {
      if (!is_open(first) || is_open(first - TilePos{1, 0})) return;
      TileRect stretch{first.x, first.y};
      while (is_open({stretch.right(), first.y})) ++stretch.width;
      const DrawingLimit limit(scene, stretch);
      draw_cloud(scene, in_tiles(haze.at), shade);
    });
  }
}

}  // namespace hollowrun::render
