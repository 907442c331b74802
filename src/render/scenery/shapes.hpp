#pragma once

#include <array>
#include <vector>

#include "hollowrun/render/path.hpp"
#include "scenery/dice.hpp"
#include "scenery/look.hpp"

// Shapes of rock that both the terrain and the backdrop are painted with.
namespace hollowrun::render::scenery {

/// A cell of a warped honeycomb. Stones cut from the cells pack closely and never overlap.
struct Cobble {
  std::array<Point, 6> corners;
  Point centre;
  Dice dice;

  /// Its outline at `share` of its full size.
  std::vector<Point> stone(float share, float roundness) const;
};

/// Every cell that touches the area.
std::vector<Cobble> cobbles_in(Rect area, const Paving& paving, Luck luck);

/// A stalagmite `height` tall, or a stalactite if that is negative.
void add_dripstone(Path& path, Point root, float height, float half_width, Dice& dice);

}  // namespace hollowrun::render::scenery
