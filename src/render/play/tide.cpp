#include <algorithm>
#include <cmath>

#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr int kCrestTiles = 4;
constexpr float kCrestDepthTiles = 0.4F;
constexpr float kSwayTiles = 0.12F;
constexpr int kSwells = 4;
constexpr float kSwellGapTiles = 1.5F;
constexpr float kShadeForSwell = 0.17F;
constexpr float kGleamsWithinTiles = 14;
constexpr float kGleamTiles = 4.5F;
constexpr Colour kWaterGleam = rgb(0x4fc3ff, 170);
constexpr Colour kLavaGleam = rgb(0xff6a2a, 190);

bool is_molten(const level::Level& level) {
  return std::ranges::any_of(level.pits, [&](TileRect pit) {
    return level.tile({pit.x, pit.bottom() - 1}) == level::Tile::lava;
  });
}

/// Out of sight, it lights the foot of the screen.
void draw_gleam(const Scene& scene, float surface, Colour colour) {
  const Rect visible = scene.view.visible();
  const float nearness = 1 - std::max(0.0F, surface - visible.bottom()) / kGleamsWithinTiles;
  if (nearness <= 0) return;
  for (int x = floor_to_int(visible.x / kCrestTiles) * kCrestTiles;
       x < visible.right() + kCrestTiles; x += kCrestTiles) {
    scene.glow({static_cast<float>(x), std::min(surface, visible.bottom() + 0.5F)}, kGleamTiles,
               colour.faded(nearness * (0.8F + 0.2F * scene.wave(0.9F, 0.17F * x))));
  }
}

/// A row of crests, which `start.x` shifts, over a band of their colour.
void draw_swell(const Scene& scene, const Posture& posture, Point start, float bottom,
                float shade) {
  const Rect visible = scene.view.visible();
  const auto row_of = [&](float y) {
    return std::clamp(floor_to_int(scene.view.to_screen({0, y}).y), 0, scene.view.height);
  };
  const int top = row_of(start.y + kCrestDepthTiles);
  const Colour body = scene.art.colour_of("goals/surf", posture.variant);
  scene.canvas.fill({0, top, scene.view.width, row_of(bottom) - top}, mix(body, kBlack, shade));
  if (start.y > visible.bottom() + 1) return;
  for (int x = (floor_to_int(visible.x / kCrestTiles) - 1) * kCrestTiles; x < visible.right();
       x += kCrestTiles)
    scene.put("goals/surf", posture, {static_cast<float>(x) + start.x, start.y},
              mix(kWhite, kBlack, shade));
}

}  // namespace

void draw_tide(const Scene& scene) {
  if (!scene.state.tide) return;
  const float surface =
      in_tiles({0, scene.state.tide->surface_y}).y + kSwayTiles * scene.wave(0.45F);
  const Rect visible = scene.view.visible();
  const bool molten = is_molten(scene.level());
  draw_gleam(scene, surface, molten ? kLavaGleam : kWaterGleam);
  if (surface > visible.bottom() + 1) return;
  Posture posture = scene.looping("goals/surf", "idle");
  posture.variant = scene.art.variant_named("goals/surf", molten ? "lava" : "water");
  for (int swell = 0; swell < kSwells; ++swell) {
    const auto depth = static_cast<float>(swell);
    const Point start{depth * (0.8F + 0.4F * scene.wave(0.2F, 0.4F * depth)),
                      surface + kSwellGapTiles * depth};
    const float bottom = swell + 1 < kSwells ? start.y + kSwellGapTiles + 1 : visible.bottom() + 1;
    draw_swell(scene, posture, start, std::max(bottom, start.y + 1), kShadeForSwell * depth);
  }
}

}  // namespace hollowrun::render
