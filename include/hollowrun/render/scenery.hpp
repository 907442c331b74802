#pragma once

#include <memory>
#include <span>
#include <string>

#include "hollowrun/level/level.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/view.hpp"

namespace hollowrun::render {

/// A moving light, such as the player's lamp. It brightens caves, and fades out under the sky.
struct Light {
  Point at;  // In tiles.
  float radius_tiles = 5;
  Colour colour = rgb(0xf0c890);
};

/// Draws all of a level that has no state: sky, terrain, props, fixed tiles, light and weather.
class Scenery {
 public:
  /// The canvas and the level must outlive it. `assets_dir` is UTF-8. Throws InputError if the
  /// look of the level's zone is missing or wrong.
  Scenery(Canvas& canvas, const level::Level& level, const std::string& assets_dir);
  ~Scenery();

  /// Each of the level's secrets looks like rock until it is shown. Once a frame has been drawn,
  /// the rock fades away.
  void show_secret(int index, bool is_found);
  /// Lifts the surface of all deep water by so much.
  void raise_sea(float tiles);

  /// Covers every pixel of the canvas, so there is no need to clear it. `seconds` drives what
  /// flows and drifts. A light costs by its area, so keep them few.
  void draw_behind(const View& view, double seconds, std::span<const Light> lights = {});
  /// Water, lava and weather.
  void draw_in_front(const View& view, double seconds);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hollowrun::render
