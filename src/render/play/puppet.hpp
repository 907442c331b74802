#pragma once

#include <span>
#include <string>

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/terrain.hpp"
#include "hollowrun/render/art.hpp"
#include "play/gait.hpp"
#include "play/scene.hpp"

namespace hollowrun::render {

/// A character as it is shown: where its soles are between ticks, and how it is posed.
class Puppet {
 public:
  /// `offset_ticks` keeps a crowd from breathing in step.
  Puppet(Art& art, std::string figure, const physics::Tuning& tuning, int offset_ticks = 0);

  /// Call once a tick.
  void follow(const physics::Body& body, const Gait& gait, const physics::Terrain& terrain);

  const std::string& figure() const { return figure_; }
  Point soles(float blend) const { return mix(before_, now_, blend); }
  /// Where to draw the figure, so that it tilts about the gait's own point.
  Point origin(float blend) const;
  Point crown(float blend) const { return soles(blend) - Point{0, build_.height_tiles}; }
  Point middle(float blend) const { return mix(soles(blend), crown(blend), 0.5F); }
  float height_tiles() const { return build_.height_tiles; }
  /// All of the canvas that it may cover, with what it holds and the mark over its head.
  Rect area_on(const Scene& scene) const;
  Posture posture(Art& art) const;
  std::string_view clip() const { return gait_.clip; }

 private:
  int lean_step_degrees() const;

  std::string figure_;
  Build build_;
  physics::Tuning tuning_;
  int offset_ticks_;
  Point before_{-100, -100};
  Point now_ = before_;
  Gait gait_;
  int gait_ticks_ = 0;
  float steps_ = 0;  // How far through its stride it is.
  int facing_ = 1;
  float lean_degrees_ = 0;
  float lean_height_tiles_ = 0;
};

/// A portrait at the screen's edge, clear of the HUD, that points at someone beyond it.
void draw_pointer_to(const Scene& scene, const Puppet& puppet, int variant, Colour colour,
                     std::span<const Rect> hud);

}  // namespace hollowrun::render
