#pragma once

#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

/// At least this much is visible in a window of any shape.
inline constexpr int kViewWidthTiles = 32;
inline constexpr int kViewHeightTiles = 18;

/// The part of a level that is on screen. Tiles are whole pixels wide and the camera sits on a
/// whole pixel, so that scenery is copied and never resampled.
struct View {
  int width = 0;  // Of the screen, in pixels.
  int height = 0;
  int pixels_per_tile = 1;
  int left = 0;  // The screen's corner, in pixels from the level's corner.
  int top = 0;

  float scale() const { return static_cast<float>(pixels_per_tile); }
  Point to_screen(Point tiles) const {
    return {tiles.x * scale() - static_cast<float>(left),
            tiles.y * scale() - static_cast<float>(top)};
  }
  /// In tiles.
  Rect visible() const {
    return {left / scale(), top / scale(), width / scale(), height / scale()};
  }
};

/// The scale at which the standard area fits a screen of this many pixels.
inline int tile_px_for(TilePos size) {
  return std::max(1, std::min(size.x / kViewWidthTiles, size.y / kViewHeightTiles));
}

/// The view of a screen of this many pixels, with `centre` (in tiles) in its middle.
inline View view_of(int width, int height, Point centre, int tile_px) {
  return {width, height, tile_px, round_to_int(centre.x * tile_px) - width / 2,
          round_to_int(centre.y * tile_px) - height / 2};
}
inline View view_of(int width, int height, Point centre) {
  return view_of(width, height, centre, tile_px_for({width, height}));
}

}  // namespace hollowrun::render
