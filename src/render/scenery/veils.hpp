#pragma once

#include <optional>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/view.hpp"
#include "scenery/chunks/sheet.hpp"

namespace hollowrun::render::scenery {

/// A level as it seems, with rock in place of each secret that has not been found. The terrain is
/// painted from this, so a false wall is the same picture as a true one.
class Veils {
 public:
  /// The level must outlive it.
  explicit Veils(const level::Level& level);

  const level::Level& seeming() const { return seeming_; }
  bool is_lifted(int secret) const { return lifted_[secret]; }
  void set(int secret, bool is_lifted);

 private:
  const level::Level& level_;
  level::Level seeming_;
  std::vector<bool> lifted_;
};

/// The rock that hid a secret, as it fades.
class FadingRock {
 public:
  /// Paints the terrain round the area as it is now.
  FadingRock(Canvas& canvas, const Sheet& terrain, TileRect area, int pixels_per_tile);

  /// Says whether any is left. The fade begins when it is first drawn.
  bool draw(Canvas& canvas, const View& view, double seconds);

 private:
  TilePos corner_pixel_;
  Texture picture_;
  std::optional<double> began_seconds_;
};

}  // namespace hollowrun::render::scenery
