#pragma once

#include <functional>
#include <vector>

#include "scenery/dice.hpp"
#include "scenery/stamps.hpp"

namespace hollowrun::render::scenery {

/// All that it might paint round a point of its line.
Rect reach_of(const Scatter& scatter);

/// Strews its drawings along the line `y_at(x)`.
void paint_scatter(Painter& painter, const Scatter& scatter,
                   const std::function<float(float)>& y_at, Luck luck, Stamps& stamps);

/// Adds each of its drawings, at each of its sizes.
void add_stamps_of(const Scatter& scatter, std::vector<Stamp>& stamps);

}  // namespace hollowrun::render::scenery
