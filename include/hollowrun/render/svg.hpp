#pragma once

#include <span>
#include <string>

#include "hollowrun/render/image.hpp"

namespace hollowrun::render {

inline constexpr float kSvgUnitsPerTile = 100;

/// Paints with `to` whatever the drawing paints with `from`, written there as lower-case #rrggbb.
struct Recolour {
  Colour from;
  Colour to;
};

/// A rasterised drawing, and the pixel where its origin lies.
struct Sprite {
  Image image;
  Point pivot;

  Sprite mirrored() const { return {image.mirrored(), {image.width() - pivot.x, pivot.y}}; }
  /// Without its clear margins.
  Sprite trimmed() const;
  /// With a line of this colour round it.
  Sprite rimmed(int width_px, Colour colour) const;
};

/// A drawing with 100 units to a tile. Its origin is its pivot: `viewBox="-50 -140 100 140"` is
/// one tile wide, and stands on the point where it is drawn.
class Svg {
 public:
  /// `path` is UTF-8. Throws InputError if the file is missing or has no viewBox.
  explicit Svg(std::string path);

  const std::string& path() const { return path_; }
  /// The viewBox, in tiles.
  Rect bounds() const { return bounds_; }
  const std::string& text() const { return text_; }
  /// A drawing with the same viewBox and other text.
  Svg edited(std::string text) const;
  Sprite rasterise(float pixels_per_tile, std::span<const Recolour> recolours = {}) const;

 private:
  std::string path_;
  std::string text_;
  Rect bounds_;
};

}  // namespace hollowrun::render
