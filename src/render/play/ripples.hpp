#pragma once

#include "play/scene.hpp"

namespace hollowrun::render {

/// Rings that spread from noises and calls, through just the air that they are heard in.
class Ripples {
 public:
  /// Starts rings for what happens within `nearby`, in tiles.
  void observe(const Scene& scene, const sim::Events& events, Rect nearby);
  void draw(const Scene& scene) const;

 private:
  struct Ripple {
    Point at;
    int reach_tiles = 0;
    Colour colour;
    TilePos corner;
    Grid<std::uint8_t> heard;  // From `corner`.
    int age_ticks = 0;

    int life_ticks() const { return seconds(0.3) + reach_tiles * 8 / 5; }
  };

  void start(const Scene& scene, Vec source, int reach_tiles, Colour colour);

  std::vector<Ripple> ripples_;
};

}  // namespace hollowrun::render
