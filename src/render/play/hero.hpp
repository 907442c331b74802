#pragma once

#include "hollowrun/render/scenery.hpp"
#include "play/puppet.hpp"
#include "play/scarf.hpp"

namespace hollowrun::render {

/// The player, with lamp and scarf.
class Hero {
 public:
  Hero(Art& art, const physics::Tuning& tuning) : puppet_(art, "player", tuning) {}

  void observe(const Scene& scene);

  Point middle(float blend) const { return puppet_.middle(blend); }
  Rect area_on(const Scene& scene) const { return puppet_.area_on(scene); }
  Light lamp_light(const Scene& scene) const;
  /// `nudge` is a fraction of a pixel, in tiles.
  void draw(const Scene& scene, Point nudge);
  /// Over the player's head, while they have less than all of it.
  void draw_breath(const Scene& scene) const;

 private:
  Puppet puppet_;
  Scarf scarf_;
  int ended_ticks_ = 0;  // Since a win or a death.
};

Plight plight_of(const Scene& scene, const sim::Actor& actor);

}  // namespace hollowrun::render
