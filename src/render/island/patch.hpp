#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/core/grid.hpp"
#include "hollowrun/render/painter.hpp"

namespace hollowrun::render {

/// A pixel of water that whitens each time a wave's phase comes round to its own.
struct Ripple {
  std::uint32_t index = 0;
  Pixel calm = 0;
  std::uint8_t phase = 0;
  std::uint8_t strength = 0;
};

/// One rectangle of a map's picture, in the making or made.
struct Patch {
  Image image;
  float tile_px = 1;
  TilePos corner;          // In pixels of the whole picture.
  Grid<std::uint8_t> dry;  // 255 on land, 0 on the sea; only kept while painting.
  std::vector<Ripple> ripples;

  Painter painter() { return Painter(image, tile_px, corner); }

  /// Call once the pixel has the water's colour.
  void add_ripple(int x, int y, float turns, float strength) {
    ripples.push_back({static_cast<std::uint32_t>(y * image.width() + x), image.row(y)[x],
                       static_cast<std::uint8_t>(floor_to_int(turns * 256)),
                       static_cast<std::uint8_t>(strength * 255)});
  }

  /// Paints the ripples as they are at this moment.
  void stir(double seconds);
};

class Survey;

/// Paints every pixel of the patch: sea, surf, shore, and the land's cover in shaded relief.
void paint_island_ground(Patch& patch, const Survey& survey);

inline constexpr Colour kDeepSea = rgb(0x25609f);
inline constexpr Colour kShallows = rgb(0x5fcbd6);

}  // namespace hollowrun::render
