#pragma once

#include "hollowrun/render/path.hpp"
#include "scenery/dice.hpp"
#include "scenery/look.hpp"

// What makes one zone's caves unlike another's in shape.
namespace hollowrun::render::scenery {

/// Something that stands `height` tall on `root`, or hangs from it if that is negative. It keeps
/// within 1.4 half widths of its root on each side.
struct Growth {
  Point root;
  float height = 1;
  float half_width = 1;
};

void add_growth(Path& path, Formation formation, const Growth& growth, Dice& dice);

/// From about -1, where a cave's wall has gaps, to 1.
float wall_grain(Formation formation, Luck luck, Point at);

}  // namespace hollowrun::render::scenery
