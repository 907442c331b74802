#pragma once

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/nav/follower.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {

/// A body at the S of a sketch that wants to be at its X.
struct Trip {
  explicit Trip(std::string_view sketch, const physics::Tuning& tuning = {})
      : level(level::read_sketch(sketch)), layout(level), router(layout, tuning) {
    body = body_at(from, bearings.stage());
    follower.head_for(to);
  }

  std::optional<Route> route(Permit permit = {}) const { return router.route(from, to, permit); }
  void tick() {
    const physics::Buttons buttons = follower.follow(body, bearings);
    ++bearings.terrain.tick;
    step(body, buttons, router.graph().tuning(), bearings.terrain);
  }
  bool arrives() {
    while (!follower.arrived() && bearings.terrain.tick < seconds(30)) tick();
    return follower.arrived() && bearings.stage().place_under(body) == to;
  }

  level::Level level;
  physics::Layout layout;
  Router router;
  Bearings bearings{router, {&layout}};
  PlaceId from = router.places().in_tile(level.start);
  PlaceId to = router.places().in_tile({level.exit.x, level.exit.y});
  physics::Body body;
  Follower follower;
};

}  // namespace hollowrun::nav
