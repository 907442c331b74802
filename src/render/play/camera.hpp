#pragma once

#include <optional>
#include <vector>

#include "hollowrun/physics/body.hpp"
#include "hollowrun/physics/buttons.hpp"
#include "hollowrun/render/point.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::render {

/// The middle of a view of this size, as near `wanted` as shows nothing outside `area`. An area too
/// small to fill the view is centred.
Point centre_within(Rect area, Point wanted, Point view_size);

/// What the camera tries to keep in view besides the player, in tiles.
struct Prospect {
  std::optional<Point>
      landing;                 // Where a fall or a glide will end, if the buttons stay as they are.
  std::vector<Point> hunters;  // Their feet.
  std::optional<Point> guard;  // The nearest that is in the same space, unless it gives chase.
};

Prospect prospect_of(const sim::Player& player, const sim::State& state, const sim::World& world);

/// Follows the player, in tiles. It moves once a tick and is interpolated between ticks, so it
/// takes the same path at every frame rate.
class Camera {
 public:
  Camera(Point level_size, const physics::Body& body);

  void follow(const physics::Body& body, physics::Buttons held, Point view_size,
              const Prospect& prospect = {});
  /// From 0 to 1. A weaker jolt does not add to a stronger one.
  void jolt(float force) { shaking_ = std::max(shaking_, force); }

  /// The middle of the view. It shows only a narrow border outside a level that is large enough to
  /// fill it, and centres one that is not.
  Point centre(float blend, Point view_size, float shake_strength = 0) const;

 private:
  void cut_to(const physics::Body& body);
  /// These give where the middle of the view should be.
  float aim_across(const physics::Body& body, float moved);
  float aim_upright(const physics::Body& body, const Prospect& prospect);
  Point lean_toward(std::optional<Point> guard, Point aim, Point view_size);
  Point kept_on(const std::vector<Point>& hunters, Point centre, Point view_size) const;
  Point kept_inside(Point centre, Point view_size) const;

  Point level_size_;
  Point before_;
  Point now_;
  Point feet_;
  float lead_ = 0;
  float rush_ = 0;   // More lead, for speed above a run and for a glide.
  float climb_ = 0;  // How fast the floor has lately moved, downward.
  float dip_ = 0;    // From 0 to 1, as it turns toward a landing.
  Point lean_;       // Toward a guard.
  int leaving_ticks_ = 0;
  int kicks_ = 0;  // In this flight.
  int kicked_side_ = 0;
  float floor_ = 0;       // The height that it frames: hops above it are ignored.
  int look_ticks_ = 0;    // How long up or down has been held at rest.
  int looked_ticks_ = 0;  // Left until the view is back from that.
  float shaking_ = 0;
  int ticks_ = 0;
};

}  // namespace hollowrun::render
