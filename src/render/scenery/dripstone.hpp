#pragma once

#include <array>

#include "hollowrun/render/path.hpp"
#include "scenery/dice.hpp"

namespace hollowrun::render::scenery {

/// A stalagmite `height` tall, or a stalactite if that is negative.
inline void add_dripstone(Path& path, Point root, float height, float half_width, Dice& dice) {
  constexpr int kRings = 7;
  std::array<Point, 2 * kRings + 2> corners;
  for (int ring = 0; ring <= kRings; ++ring) {
    const float rest = 1 - static_cast<float>(ring) / kRings;
    const float girth = 0.05F + rest * (0.45F + 0.55F * rest * rest) * dice.between(0.85F, 1.15F);
    const Point middle = root + Point{dice.between(-0.04F, 0.04F), -height * (1 - rest)};
    const Point side{std::copysign(half_width * girth, height), 0};
    corners[ring] = middle - side;
    corners[2 * kRings + 1 - ring] = middle + side;
  }
  path.polygon(corners);
}

}  // namespace hollowrun::render::scenery
