#include "play/scene.hpp"

#include <SDL_render.h>

#include <numbers>
#include <vector>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::render {
namespace {

constexpr float kDotTiles = 0.16F;  // The width of effects/dot.
constexpr float kDotGapTiles = 0.5F;

}  // namespace

std::optional<Point> ground_below(Point from, int most_tiles, const physics::Terrain& terrain) {
  const Vec top = in_units(from);
  const std::optional<int> ground = physics::ground_between(
      top.x, top.x + 1, top.y, top.y + to_units(most_tiles), top.y, terrain);
  return ground ? std::optional(Point{from.x, in_tiles({0, *ground}).y}) : std::nullopt;
}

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

float Scene::seconds_since(int tick) const {
  const float ticks = std::lerp(static_cast<float>(recent.tick_before() - tick),
                                static_cast<float>(state.tick - tick), blend);
  return std::max(0.0F, ticks) / kTicksPerSecond;
}

Point Scene::between_ticks(Vec at, Vec velocity) const {
  return in_tiles(at) - in_tiles(velocity) * (recent.tick_before() == state.tick ? 0 : 1 - blend);
}

std::optional<Point> Scene::ground_below(Point from, int most_tiles) const {
  return render::ground_below(from, most_tiles, sim::terrain_of(state, world));
}

std::vector<TileRect> Scene::veils_in(TileRect area) const {
  std::vector<TileRect> areas;
  for (std::size_t index = 0; index < state.secrets.size(); ++index) {
    const TileRect veil = level().secrets[index].area;
    if (state.secrets[index] == sim::Discovery::hidden && box_of(veil).overlaps(box_of(area)))
      areas.push_back(veil);
  }
  return areas;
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

void Scene::trail(std::span<const Point> line, float dot_tiles, Colour colour, float hertz) const {
  std::vector<Point> on_screen;
  for (const Point at : line) on_screen.push_back(view.to_screen(at));
  dots(on_screen, kDotGapTiles * view.scale(), dot_tiles * view.scale(), colour,
       static_cast<float>(std::fmod(seconds() * hertz, 1)));
}

void Scene::ring(Point centre, float radius_tiles, float dot_tiles, Colour colour) const {
  constexpr int kSides = 48;
  std::vector<Point> corners;
  for (int side = 0; side <= kSides; ++side) {
    const float angle = 2 * std::numbers::pi_v<float> * side / kSides;
    corners.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius_tiles);
  }
  trail(corners, dot_tiles, colour);
}

DrawingLimit::DrawingLimit(Canvas& canvas, PixelRect area) : canvas_(canvas) {
  const SDL_Rect rect{area.x, area.y, area.width, area.height};
  SDL_RenderSetClipRect(canvas_.sdl(), &rect);
}

DrawingLimit::DrawingLimit(const Scene& scene, TileRect area)
    : DrawingLimit(scene.canvas, pixels_of(scene.view, area)) {}

DrawingLimit::~DrawingLimit() { SDL_RenderSetClipRect(canvas_.sdl(), nullptr); }

}  // namespace hollowrun::render
