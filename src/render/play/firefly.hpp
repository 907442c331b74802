#pragma once

#include "hollowrun/proof/guide.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// Flies ahead of the player along the real route, over a trail of motes.
class Firefly {
 public:
  void call();
  void observe(const Scene& scene);
  void draw(const Scene& scene) const;

 private:
  void find_way(const Scene& scene);

  std::optional<proof::Guide> guide_;  // Made on first use: most runs never ask.
  std::vector<Point> way_;
  int ticks_left_ = 0;
  int way_age_ticks_ = 0;
  TilePos asked_from_;
  float ahead_tiles_ = 0;
  Point before_;
  Point now_;
  int facing_ = 1;
};

}  // namespace hollowrun::render
