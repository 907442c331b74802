#pragma once

#include "hollowrun/sim/exploration.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

inline constexpr Colour kUnchartedColour = rgb(0x171326);

/// Where a part of the level lies on the canvas when it is drawn as a map.
struct AutomapWindow {
  PixelRect area;
  float scale = 1;  // Pixels a tile.
  TilePos corner;   // Of the area, in pixels from the level's corner.

  Point to_screen(Point tiles) const {
    return tiles * scale +
           Point{static_cast<float>(area.x - corner.x), static_cast<float>(area.y - corner.y)};
  }
};

/// Whole pixels, where there are enough of them: that keeps platforms evenly thick.
float even_automap_scale(float scale);
AutomapWindow window_round(Point centre, PixelRect area, float scale);
/// As large as shows all of `tiles`, up to `largest_scale`.
AutomapWindow window_fitting(TileRect tiles, PixelRect area, float largest_scale);

/// Draws the level as a map. The picture is kept in squares, and painted again only where more has
/// been explored.
class Automap {
 public:
  explicit Automap(Canvas& canvas, int budget_percent)
      : budget_percent_(budget_percent), squares_(canvas, budget_percent) {}

  /// With no exploration, all of the level is shown. Secrets are rock until they are found.
  void draw(const Scene& scene, const sim::Exploration* explored, const AutomapWindow& window,
            float opacity = 1);
  /// Frees the picture.
  void forget() { squares_ = TextureCache(squares_.canvas(), budget_percent_); }

 private:
  int budget_percent_;
  TextureCache squares_;
};

/// What is known and done at the moment that a map shows.
struct AutomapProgress {
  const sim::Exploration* explored = nullptr;  // None for the whole level.
  level::KeySet keys = 0;
  level::DoorSet open_doors = 0;
  bool is_now = false;  // So stray keys, purses and broken walls are as the scene has them.
};

/// The doors, keys, lanterns, trials, cracked walls, prizes, purses and exit that have been seen,
/// each about `icon_px` high.
void draw_automap_marks(const Scene& scene, const AutomapProgress& progress,
                        const AutomapWindow& window, float icon_px);

/// The gems that have been seen and left, unless the map is too small for them.
void draw_gem_marks(const Scene& scene, const sim::Exploration& explored,
                    const AutomapWindow& window);

}  // namespace hollowrun::render
