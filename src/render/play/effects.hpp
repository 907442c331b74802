#pragma once

#include "play/camera.hpp"
#include "play/particles.hpp"

namespace hollowrun::render {

/// All that is only seen for a moment: particles, noise rings, and the flash of a hit.
class Effects {
 public:
  /// Answers what happens within `nearby`, in tiles. Gives the hit-stop in ticks.
  int observe(const Scene& scene, const sim::Events& events, Rect nearby, Camera& camera);

  void draw_noise(const Scene& scene) const;
  void draw_particles(const Scene& scene) const { particles_.draw(scene); }
  /// Reddens the screen's edges after a hit.
  static void draw_pain(const Scene& scene);

 private:
  struct Ripple {
    Point at;
    float reach_tiles = 0;
    int life_ticks = 1;
    Colour colour;
    int age_ticks = 0;
  };

  void hear(const Scene& scene, const sim::Event& event);
  void watch_traps(const Scene& scene, Rect nearby);

  Particles particles_;
  std::vector<Ripple> ripples_;
};

}  // namespace hollowrun::render
