#pragma once

#include "play/camera.hpp"
#include "play/particles.hpp"

namespace hollowrun::render {

/// All that is only seen for a moment: particles, jolts, and the flash of a hit.
class Effects {
 public:
  /// Answers what happens within `nearby`, in tiles.
  void observe(const Scene& scene, const sim::Events& events, Rect nearby, Camera& camera);

  void draw_particles(const Scene& scene) const { particles_.draw(scene); }
  /// Reddens the screen's edges after a hit.
  static void draw_pain(const Scene& scene);

 private:
  void watch_traps(const Scene& scene, Rect nearby);

  Particles particles_;
};

}  // namespace hollowrun::render
