#pragma once

#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

/// Which part of the full map shows, and how large. It starts on all that has been explored if that
/// is legible, and otherwise on the player.
class MapLens {
 public:
  /// Call before each frame. `explored` and `player` are in tiles; `sheet` is the room for the map,
  /// and `tile_px` a tile's size in play.
  void fit(Rect explored, Point player, Point sheet, float tile_px);

  void pan(Point pixels);
  /// Doubles (1) or halves (-1) the size.
  void zoom(int way);
  bool is_closest() const { return scale_ > 0 && scale_ >= closest_; }
  bool shows_all() const { return scale_ <= furthest_; }
  void show_all() { scale_ = furthest_; }

  /// In tiles.
  Point centre() const { return centre_; }
  /// Pixels a tile.
  float scale() const { return scale_; }

 private:
  Point wanted_;  // Zooming closes in on this, though the map's edge may keep it off the middle.
  Point centre_;
  float scale_ = 0;  // Until it is first fitted.
  float furthest_ = 0;
  float closest_ = 0;
};

}  // namespace hollowrun::render
