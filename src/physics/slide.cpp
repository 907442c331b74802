#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "step_parts.hpp"

// Going low: the player's slide, and a hunter's crawl.
namespace hollowrun::physics {
namespace {

constexpr int kLeastEntrySpeed = tiles_per_second(6.5);
constexpr int kSpentSpeed = tiles_per_second(5.5);
constexpr int kDashRestTicks = seconds(0.6);  // So that tapping is no quicker than a chain.
constexpr int kShortestSlideTicks = 12;
constexpr int kFriction = 2;
constexpr int kHeelFriction = 12;  // Pressing against the slide.
constexpr int kDownhillPull = 11;  // On a slope of one in one.
constexpr int kUphillDrag = 4;
constexpr int kLeastLaunchSpeed = tiles_per_second(4.5);  // Upward, at a crest.
constexpr int kGapReach = tiles(0.2);

bool can_stand(const Body& body, const Tuning& tuning, const Terrain& terrain) {
  return !overlaps_rock(box_at(body.feet, tuning), terrain);
}

bool faces_low_gap(const Body& body, int across, const Tuning& tuning, const Terrain& terrain) {
  Box ahead = box_at({body.feet.x + across * kGapReach, body.feet.y}, tuning);
  if (!overlaps_rock(ahead, terrain)) return false;
  ahead.top = ahead.bottom - kLowHeight;
  return !overlaps_rock(ahead, terrain);
}

/// It climbs down, dives, lets go of a wall or sinks through an updraught.
bool down_means_something_else(const Body& body, const Terrain& terrain) {
  if (body.stance != Stance::grounded && body.stance != Stance::airborne) return true;
  return body.wall.grace_ticks > 0 ||
         terrain.layout->square(tile_of_feet(body.feet)).tile == level::Tile::updraught;
}

void start_slide(Body& body, int direction) {
  Slide& slide = body.slide;
  int speed = std::max(magnitude(body.velocity.x), kLeastEntrySpeed);
  if (slide.dash_rest_ticks == 0) {
    speed = std::max(speed, kDashSpeed);
    slide.dash_rest_ticks = kDashRestTicks;
  }
  body.velocity.x = direction * speed;
  body.manoeuvre = Manoeuvre::sliding;
  slide.asked_ticks = slide.ticks = 0;
  slide.ramp_speed = 0;
}

/// Returns whether a slide began.
bool try_going_low(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  const int across = buttons.across();
  const level::Tile tile = terrain.layout->square(tile_of_feet(body.feet)).tile;
  const bool at_gap =
      across != 0 && buttons.upright() > 0 && faces_low_gap(body, across, tuning, terrain);
  if (!tuning.nimble || buttons.has(Button::sneak) || tile == level::Tile::water) {
    if (at_gap) body.manoeuvre = Manoeuvre::crawling;
    return false;
  }
  const bool runs =
      magnitude(body.velocity.x) >= kLeastEntrySpeed && across != -sign(body.velocity.x);
  if (!at_gap && !(runs && body.slide.asked_ticks > 0)) return false;
  start_slide(body, at_gap ? across : sign(body.velocity.x));
  return true;
}

void try_getting_up(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  const bool slides = body.manoeuvre == Manoeuvre::sliding && body.stance == Stance::grounded &&
                      magnitude(body.velocity.x) >= kSpentSpeed;
  const bool ducks = buttons.upright() > 0;
  const bool stays_down = slides ? ducks || body.slide.ticks < kShortestSlideTicks
                                 : ducks && faces_low_gap(body, buttons.across(), tuning, terrain);
  if ((!stays_down || body.buffered_jump_ticks > 0) && can_stand(body, tuning, terrain)) {
    body.manoeuvre = Manoeuvre::none;
  } else if (!slides) {
    body.manoeuvre = Manoeuvre::crawling;
  }
}

}  // namespace

bool choose_height(Body& body, Buttons buttons, const Tuning& tuning, const Terrain& terrain) {
  Slide& slide = body.slide;
  const bool ducks = buttons.upright() > 0;
  count_down(slide.dash_rest_ticks);
  if (down_means_something_else(body, terrain)) {
    slide.asked_ticks = 0;
  } else if (ducks &&
             (!slide.down_held || slide.asked_ticks > 0 || body.stance != Stance::grounded)) {
    // A press waits for as long as it is held, and a little longer. Each flight renews it.
    slide.asked_ticks = tuning.jump_buffer_ticks + 1;
  } else {
    count_down(slide.asked_ticks);
  }
  slide.down_held = ducks;
  // A ramp's rise outlasts the slide only for a late jump off its crest.
  const bool may_jump_late = body.stance == Stance::airborne && body.coyote_ticks > 0;
  if (body.manoeuvre != Manoeuvre::sliding && !may_jump_late) slide.ramp_speed = 0;
  if (is_low(body)) {
    slide.ticks = std::min(slide.ticks + 1, kShortestSlideTicks);
    try_getting_up(body, buttons, tuning, terrain);
    return false;
  }
  slide.ticks = 0;
  return (ducks || slide.asked_ticks > 0) && body.stance == Stance::grounded &&
         body.buffered_jump_ticks == 0 && try_going_low(body, buttons, tuning, terrain);
}

void slide_on(Body& body, Buttons buttons, const Terrain& terrain) {
  const int friction = on_ice(body.feet, terrain) ? 0 : kFriction;
  const bool brakes = buttons.across() == -sign(body.velocity.x);
  body.velocity.x = approach(body.velocity.x, 0, brakes ? kHeelFriction : friction);
}

bool follow_slope(Body& body, Vec from, const Tuning& tuning) {
  const int run = magnitude(body.feet.x - from.x);
  const int rise = from.y - body.feet.y;
  const int ramp_speed = body.slide.ramp_speed;
  if (ramp_speed >= kLeastLaunchSpeed && 4 * rise < 3 * ramp_speed && body.velocity.x != 0) {
    launch(body, {body.velocity.x, -ramp_speed});
    body.coyote_ticks = 2 * tuning.coyote_ticks;
    return true;
  }
  if (run == 0 || body.stance != Stance::grounded) return false;
  body.slide.ramp_speed = static_cast<std::int16_t>(std::max(rise, 0));
  const int pull = -rise * (rise > 0 ? kUphillDrag : kDownhillPull) / run;
  body.velocity.x =
      sign(body.velocity.x) * std::clamp(magnitude(body.velocity.x) + pull, 0, kFastestSlide);
  return false;
}

}  // namespace hollowrun::physics
