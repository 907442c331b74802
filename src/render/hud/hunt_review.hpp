#pragma once

#include "hollowrun/render/review_reel.hpp"
#include "hud/chart.hpp"

namespace hollowrun::render {

/// Replays the run on the level's map, with where each hunter thought the player was.
void draw_hunt_review(const Scene& scene, const ReviewReel& reel, Chart& chart, PixelRect area,
                      float seconds);

}  // namespace hollowrun::render
