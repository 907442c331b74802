#pragma once

#include "hollowrun/render/review_reel.hpp"
#include "hud/automap.hpp"

namespace hollowrun::render {

/// Replays the run on the level's map, with where each hunter thought the player was.
void draw_hunt_review(const Scene& scene, const ReviewReel& reel, Automap& automap, PixelRect area,
                      float seconds);

}  // namespace hollowrun::render
