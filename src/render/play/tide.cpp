#include <algorithm>
#include <cmath>

#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr int kCrestTiles = 4;
constexpr float kCrestDepthTiles = 0.4F;
constexpr float kSwayTiles = 0.12F;

bool is_molten(const level::Level& level) {
  return std::ranges::any_of(level.pits, [&](TileRect pit) {
    return level.tile({pit.x, pit.bottom() - 1}) == level::Tile::lava;
  });
}

}  // namespace

void draw_tide(const Scene& scene) {
  if (!scene.state.tide) return;
  const float surface =
      in_tiles({0, scene.state.tide->surface_y}).y + kSwayTiles * scene.wave(0.45F);
  const Rect visible = scene.view.visible();
  if (surface > visible.bottom() + 1) return;
  Posture posture = scene.looping("goals/surf", "idle");
  posture.variant =
      scene.art.variant_named("goals/surf", is_molten(scene.level()) ? "lava" : "water");
  const int top =
      std::max(0, floor_to_int(scene.view.to_screen({0, surface + kCrestDepthTiles}).y));
  scene.canvas.fill({0, top, scene.view.width, std::max(0, scene.view.height - top)},
                    scene.art.colour_of("goals/surf", posture.variant));
  for (int x = floor_to_int(visible.x / kCrestTiles) * kCrestTiles; x < visible.right();
       x += kCrestTiles)
    scene.put("goals/surf", posture, {static_cast<float>(x), surface});
}

}  // namespace hollowrun::render
