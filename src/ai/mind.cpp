#include "mind.hpp"

namespace hollowrun::ai {
namespace {

constexpr int kGlanceTicks = 50;

}  // namespace

nav::PlaceId Mind::here() const {
  const nav::PlaceId place = bearings.stage().place_under(body);
  return place != nav::kNowhere ? place : places().near(body.feet);
}

void Mind::enter(Mode mode) const {
  if (mode != brain.mode) {
    brain.flank = nav::kNowhere;
    brain.pursuer.reset();
    brain.belief = {};
  }
  brain.mode = mode;
  brain.has_plan = false;
  brain.linger_ticks = 0;
  brain.sought_spot = -1;
}

void Mind::head_for(Vec feet) const {
  brain.has_plan = true;
  if (kind.roaming == Roaming::stays) return;
  const nav::PlaceId from = here();
  nav::PlaceId goal = places().near(feet);
  if (goal == nav::kNowhere && from != nav::kNowhere) {
    goal = habitat.router.nearest_reachable(from, feet, bearings.permit());
  }
  brain.follower.head_for(goal);
}

physics::Buttons Mind::stroll() const {
  const physics::Buttons buttons = travel();
  // A leap over a trap's lane ends before all of the body is out of it.
  const bool at_ease =
      !brain.follower.leaping() && !habitat.layout.square(tile_of_feet(body.feet)).near_clockwork;
  return buttons.with(physics::Button::sneak, at_ease);
}

physics::Buttons Mind::face(int direction) const {
  brain.follower.halt();
  // A low gap has no places, so the follower would crawl out to find one.
  const bool lies_low = is_low(body) && !brain.follower.leaping();
  const physics::Buttons stopping = lies_low ? physics::Buttons{} : travel();
  const bool at_rest = !brain.follower.leaping() && stopping == physics::Buttons{};
  if (!at_rest || direction == body.facing) return stopping;
  return physics::Buttons::toward(direction);
}

physics::Buttons Mind::look_about() const {
  --brain.linger_ticks;
  return face(brain.linger_ticks % kGlanceTicks == kGlanceTicks / 2 ? -body.facing : body.facing);
}

}  // namespace hollowrun::ai
