#include "play/objectives.hpp"
#include "play/puppet.hpp"
#include "play/things.hpp"

namespace hollowrun::render {
namespace {

constexpr float kPointerInsetTiles = 1.15F;
constexpr int kPointerStepDegrees = 10;
constexpr float kKeyPointerTiles = 24;  // Beyond the screen.

/// The nearest place to `at` that is on screen and clear of the HUD.
Point pointer_place(const Scene& scene, Point at, std::span<const Rect> hud) {
  const Rect screen = scene.view.visible();
  const Rect inner = screen.grown(-kPointerInsetTiles);
  const float x = std::clamp(at.x, inner.x, inner.right());
  float top = inner.y;
  for (const Rect area : hud) {
    const Rect kept_clear = area.grown(kPointerInsetTiles * scene.view.scale());
    if (kept_clear.contains({scene.view.to_screen({x, 0}).x, kept_clear.y})) {
      top = std::max(top, screen.y + kept_clear.bottom() / scene.view.scale());
    }
  }
  return {x, std::min(std::max(at.y, top), inner.bottom())};
}

/// Gives the middle of its blank face.
Point draw_bubble_toward(const Scene& scene, Point at, Colour colour, std::span<const Rect> hud) {
  const Point edge = pointer_place(scene, at, hud);
  const Point away = at - edge;
  const int lean = degrees_of(away, kPointerStepDegrees);
  const Point centre = edge + away * (0.08F * scene.wave(2.5F) / length(away));
  scene.put("effects/pointer", {.lean_degrees = lean}, centre, colour);
  scene.put("effects/pointer", {"face"}, centre);
  return centre;
}

}  // namespace

void draw_key_pointers(const Scene& scene, std::span<const Rect> hud) {
  for (const sim::StrayKey& key : scene.state.stray_keys) {
    const Point at = in_tiles(key.at);
    if (key.phase == sim::StrayKey::Phase::carried || scene.shows(at, 0) ||
        !scene.shows(at, kKeyPointerTiles))
      continue;
    const Icon icon = icon_of(scene, key.colour);
    scene.put(icon.figure, icon.posture,
              draw_bubble_toward(scene, at, scene.key_colour(key.colour), hud), kWhite, 0.75F);
  }
}

void draw_pointer_to(const Scene& scene, const Puppet& puppet, int variant, Colour colour,
                     std::span<const Rect> hud) {
  const Point at = puppet.middle(scene.blend);
  const Point centre = draw_bubble_toward(scene, at, colour, hud);
  const float size = 0.74F / std::max(puppet.height_tiles(), 1.1F);
  scene.put(puppet.figure(), {.facing = at.x > centre.x ? -1 : 1, .variant = variant},
            centre + Point{0, puppet.height_tiles() * size / 2}, kWhite, size);
}

}  // namespace hollowrun::render
