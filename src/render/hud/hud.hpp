#pragma once

#include "hollowrun/render/review_reel.hpp"
#include "hud/automap.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// Hearts, gems, pebbles, what is held, decoys and keys. Gives the area of the canvas that they
/// take.
Rect draw_belongings(const Scene& scene);

/// Under those: what the goal asks now, and the time that the tide leaves in hand.
Rect draw_task(const Scene& scene);

/// The name and stages of the boss or the outlaw being fought, and what will wound it next, on a
/// plate.
class BossBanner {
 public:
  explicit BossBanner(Canvas& canvas) : plates_(canvas, 2) {}

  /// Call once a tick. It comes when a boss is near, and goes only once that is beaten or far away.
  void observe(const Scene& scene);
  /// Under the minimap, where no other text goes. Gives the area that it takes.
  Rect draw(const Scene& scene, Rect minimap);

 private:
  TextureCache plates_;
  int boss_ = 0;  // The enemy's index, while any of the plate shows.
  bool is_wanted_ = false;
  int slid_ticks_ = 0;
};

/// Replays the run on the level's map, with where each hunter thought the player was.
void draw_hunt_review(const Scene& scene, const ReviewReel& reel, Automap& automap, PixelRect area,
                      float seconds);

}  // namespace hollowrun::render
