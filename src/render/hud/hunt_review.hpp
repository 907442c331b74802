#pragma once

#include "hud/chart.hpp"
#include "hud/hunt_record.hpp"

namespace hollowrun::render {

/// Replays the run on the level's map, with where each hunter thought the player was.
void draw_hunt_review(const Scene& scene, const HuntRecord& record, Chart& chart, PixelRect area,
                      float seconds);

}  // namespace hollowrun::render
