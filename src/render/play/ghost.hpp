#pragma once

#include <span>

#include "hollowrun/replay/track.hpp"
#include "play/puppet.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// A recorded runner, as they were at the same tick. It must not outlive the track.
class Ghost {
 public:
  Ghost(const Scene& scene, const replay::Track& track, int lead_ticks);

  void observe(const Scene& scene);
  const physics::Body& body() const { return runner_.body; }
  void draw(const Scene& scene) const;
  /// At the screen's edge and clear of the HUD, while it is out of view.
  void draw_pointer(const Scene& scene, std::span<const Rect> hud) const;

 private:
  const replay::Track& track_;
  int lead_ticks_;
  sim::Player runner_;
  Puppet puppet_;
  int variant_;
  int tick_ = 0;  // Of the track.
  int overtime_ticks_ = 0;
};

}  // namespace hollowrun::render
