#pragma once

#include "play/scene.hpp"

// Each piece gives the area of the canvas that it took.
namespace hollowrun::render {

/// Hearts, gems, pebbles, decoys and keys.
Rect draw_belongings(const Scene& scene);

/// The name and stages of the boss being fought, and what will wound it next, on a plate.
class BossBanner {
 public:
  explicit BossBanner(Canvas& canvas) : plates_(canvas, 2) {}

  /// Call once a tick. It comes when a boss is near, and goes only once that is beaten or far away.
  void observe(const Scene& scene);
  /// Under the minimap, where no other text goes.
  Rect draw(const Scene& scene, Rect minimap);

 private:
  TextureCache plates_;
  int boss_ = 0;  // The enemy's index, while any of the plate shows.
  bool is_wanted_ = false;
  int slid_ticks_ = 0;
};

}  // namespace hollowrun::render
