#pragma once

#include <algorithm>

#include "hollowrun/render/colour.hpp"
#include "hollowrun/render/image.hpp"
#include "island/survey.hpp"

namespace hollowrun::render {

/// A colour that is mixed on the way down a stack of layers.
struct Wash {
  Pixel pixel;

  explicit Wash(Colour colour) : pixel(colour.argb()) {}
  Wash& with(Colour colour, float share) {
    if (share <= 0) return *this;
    const auto weight = static_cast<std::uint32_t>(std::min(share, 1.0F) * 256);
    pixel = (scaled(pixel, 256 - weight) + scaled(colour.argb(), weight)) | 0xff000000U;
    return *this;
  }
};

/// The colour of the ground for its lie, with edges one pixel soft at this scale.
class GroundColours {
 public:
  explicit GroundColours(float tile_px) : tile_px_(tile_px) {}

  /// How much of a pixel lies beyond an edge that is this many tiles behind its middle.
  float past(float tiles) const { return std::clamp(tiles * tile_px_ + 0.5F, 0.0F, 1.0F); }
  Wash water(const Lie& lie) const;
  Wash land(const Lie& lie) const;

 private:
  float inside(const Lie& lie, Lie::Part cover, float beyond_tiles = 0) const;

  float tile_px_;
};

}  // namespace hollowrun::render
