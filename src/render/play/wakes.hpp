#pragma once

#include "play/particles.hpp"

namespace hollowrun::render {

/// Call once a tick. Throws out what the actors within `nearby` leave behind them as they move:
/// dust, spray, bubbles and streaks.
void leave_wakes(const Scene& scene, Rect nearby, Particles& particles);

}  // namespace hollowrun::render
