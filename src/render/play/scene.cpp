#include "play/scene.hpp"

#include <SDL_render.h>

#include <numbers>

namespace hollowrun::render {
namespace {

constexpr float kDotTiles = 0.16F;  // The width of effects/dot.

}  // namespace

int degrees_of(Point direction, int step_degrees) {
  const float degrees = std::atan2(direction.y, direction.x) * 180 / std::numbers::pi_v<float>;
  return round_to_int(degrees / step_degrees) * step_degrees;
}

TileRect tiles_shown(const View& view) {
  const Rect visible = view.visible();
  const Vec corner = in_units({visible.x, visible.y});
  const Vec size = in_units({visible.width, visible.height});
  return tiles_under({corner.x, corner.y, corner.x + size.x, corner.y + size.y});
}

PixelRect pixels_of(const View& view, TileRect area) {
  const int size = view.pixels_per_tile;
  return {area.x * size - view.left, area.y * size - view.top, area.width * size,
          area.height * size};
}

float Scene::wave(float hertz, float offset_turns) const {
  return static_cast<float>(std::sin((seconds() * hertz + offset_turns) * 2 * std::numbers::pi));
}

bool Scene::shows(TileRect area) const { return view.visible().overlaps(rect_of(area.grown(2))); }

void Scene::dots(std::span<const Point> line, float gap_px, float dot_px, Colour colour,
                 float shift) const {
  const Texture& dot = art.texture("effects/dot", {}, std::round(dot_px / kDotTiles));
  const Rect screen = rect_of({0, 0, canvas.width(), canvas.height()});
  float next = (shift - std::floor(shift)) * gap_px;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const float span = length(line[index] - line[index - 1]);
    while (next < span) {
      const Point at = mix(line[index - 1], line[index], next / span);
      if (screen.contains(at)) canvas.draw(dot, at, Pose{.tint = colour});
      next += std::max(gap_px, 1.0F);
    }
    next -= span;
  }
}

DrawingLimit::DrawingLimit(Canvas& canvas, PixelRect area) : canvas_(canvas) {
  const SDL_Rect rect{area.x, area.y, area.width, area.height};
  SDL_RenderSetClipRect(canvas_.sdl(), &rect);
}

DrawingLimit::DrawingLimit(const Scene& scene, TileRect area)
    : DrawingLimit(scene.canvas, pixels_of(scene.view, area)) {}

DrawingLimit::~DrawingLimit() { SDL_RenderSetClipRect(canvas_.sdl(), nullptr); }

}  // namespace hollowrun::render
