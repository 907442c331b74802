#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hollowrun/render/art.hpp"
#include "hollowrun/render/glows.hpp"
#include "hollowrun/render/play_view.hpp"
#include "hollowrun/render/view.hpp"
#include "hollowrun/sim/secrets.hpp"
#include "play/recent.hpp"

namespace hollowrun::render {

/// One frame being drawn: what to show, and what to draw it with. Places are in tiles.
struct Scene {
  Canvas& canvas;
  Art& art;
  Glows& glows;
  Text& text;
  const sim::World& world;
  const sim::State& state;
  const sim::Player& player;  // Whose view this is.
  const Recent& recent;
  const PlayOptions& options;
  View view;
  float blend = 1;

  const level::Level& level() const { return world.level(); }
  double seconds() const { return (recent.clock() + double{blend}) / kTicksPerSecond; }
  /// From -1 to 1 and back, `hertz` times a second.
  float wave(float hertz, float offset_turns = 0) const;

  float seconds_since(int tick) const;
  /// Where something is in this frame that has just moved to `at` by `velocity`.
  Point between_ticks(Vec at, Vec velocity) const;
  std::optional<Point> ground_below(Point from, int most_tiles) const;

  bool shows(Point at, float margin_tiles = 1.5F) const {
    return view.visible().grown(margin_tiles).contains(at);
  }
  bool shows(TileRect area) const;
  bool veils(TilePos at) const { return sim::is_veiled(state, world, at); }
  /// The areas of the hidden secrets that reach into this one.
  std::vector<TileRect> veils_in(TileRect area) const;
  /// The tile size that the HUD is drawn at.
  float hud_px() const { return std::round(view.scale() * options.text_percent / 100); }

  void put(std::string_view figure, const Posture& posture, Point at, Colour tint = kWhite,
           float size = 1) const {
    art.draw(figure, posture, view.to_screen(at), view.scale() * size, tint);
  }
  void glow(Point at, float radius_tiles, Colour colour) const {
    glows.draw(view.to_screen(at), radius_tiles * view.scale(), colour);
  }
  /// A clip that is always playing, `offset_seconds` ahead of others like it.
  Posture looping(std::string_view figure, std::string_view clip, float offset_seconds = 0) const {
    return art.timed(figure, clip, seconds() + offset_seconds);
  }
  /// Dots along a line on the canvas, in pixels. `shift` slides them along by a share of the gap.
  void dots(std::span<const Point> line, float gap_px, float dot_px, Colour colour,
            float shift = 0) const;
  /// Dots along a line in the level, that flow along it at `hertz` dots a second.
  void trail(std::span<const Point> line, float dot_tiles, Colour colour, float hertz = 0) const;
  /// Dots round a circle in the level.
  void ring(Point centre, float radius_tiles, float dot_tiles, Colour colour) const;

  Colour key_colour(int colour) const {
    constexpr Colour kObjectiveGold = rgb(0xffc94a);
    return level().is_objective(colour) ? kObjectiveGold : art.colour_of("things/key", colour);
  }
  Colour mode_colour(ai::Mode mode) const {
    return art.colour_of("effects/mark", static_cast<int>(mode));
  }
};

inline std::string figure_of(const ai::Kind& kind) { return "hunters/" + kind.name; }

/// And no hunter has them in sight.
inline bool hides_in_bush(const Scene& scene) {
  const sim::Player& player = scene.player;
  return player.hidden && player.body.stance != physics::Stance::swimming &&
         std::ranges::count(scene.state.enemies, player.id, &sim::Enemy::watching) == 0;
}

inline Vec in_units(Point tiles) {
  return {round_to_int(tiles.x * kUnitsPerTile), round_to_int(tiles.y * kUnitsPerTile)};
}

/// The first ground straight down from a point.
std::optional<Point> ground_below(Point from, int most_tiles, const physics::Terrain& terrain);

/// The angle of a direction, rounded to a step so that few turned frames are rasterised.
int degrees_of(Point direction, int step_degrees);

/// Every tile that is at least partly on screen.
TileRect tiles_shown(const View& view);
/// Where an area of the level is on the canvas.
PixelRect pixels_of(const View& view, TileRect area);

/// While it lasts, nothing is drawn outside an area of the canvas.
class DrawingLimit {
 public:
  DrawingLimit(Canvas& canvas, PixelRect area);
  /// An area of the level.
  DrawingLimit(const Scene& scene, TileRect area);
  ~DrawingLimit();
  DrawingLimit(const DrawingLimit&) = delete;
  DrawingLimit& operator=(const DrawingLimit&) = delete;

 private:
  Canvas& canvas_;
};

}  // namespace hollowrun::render
