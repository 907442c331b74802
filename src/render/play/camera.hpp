#pragma once

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

/// The middle of a view of this size, as near `wanted` as shows nothing outside `area`. An area too
/// small to fill the view is centred.
Point centre_within(Rect area, Point wanted, Point view_size);

/// Follows the player, in tiles. It moves once a tick and is interpolated between ticks, so it
/// takes the same path at every frame rate.
class Camera {
 public:
  Camera(Point level_size, const physics::Body& body);

  void follow(const physics::Body& body, physics::Buttons held, Point view_size);
  /// From 0 to 1. A weaker jolt does not add to a stronger one.
  void jolt(float force) { shaking_ = std::max(shaking_, force); }

  /// The middle of the view. It shows only a narrow border outside a level that is large enough to
  /// fill it, and centres one that is not.
  Point centre(float blend, Point view_size, float shake_strength = 0) const;

 private:
  void cut_to(const physics::Body& body);
  void choose_height(const physics::Body& body);
  Point kept_inside(Point centre, Point view_size) const;

  Point level_size_;
  Point before_;
  Point now_;
  Point feet_;
  float lead_ = 0;
  float floor_ = 0;     // The height that it frames: hops above it are ignored.
  int look_ticks_ = 0;  // How long up or down has been held at rest.
  float shaking_ = 0;
  int ticks_ = 0;
};

}  // namespace hollowrun::render
