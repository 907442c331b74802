#include "hollowrun/nav/rehearsal.hpp"

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kLongestMoveTicks = seconds(5);  // A free fall may go on for longer.
constexpr int kStallTicks = 3;
constexpr int kLongestStopTicks = seconds(1);
constexpr int kStoppedWithin = tiles(0.18);
constexpr int kRoomToStopPlaces = 4;

bool has_room_to_stop(const Rehearsal& rehearsal, const Places& places) {
  const Floor& floor = places.floors()[places[rehearsal.landing].floor];
  const int ahead = rehearsal.body.velocity.x > 0 ? floor.last - rehearsal.landing
                                                  : rehearsal.landing - floor.first;
  return ahead >= kRoomToStopPlaces && !rehearsal.neared_clockwork;
}

}  // namespace

FloorId floor_under(const physics::Body& body, const Stage& stage) {
  const PlaceId place = stage.place_under(body);
  return place == kNowhere ? kNowhere : stage.places[place].floor;
}

PlaceId arrival(const Pilot& pilot, const physics::Body& body, FloorId origin, const Stage& stage) {
  if (body.stance == physics::Stance::airborne) return kNowhere;
  const PlaceId place = stage.place_under(body);
  if (place == kNowhere || (!pilot.has_flown() && stage.places[place].floor == origin))
    return kNowhere;
  return place;
}

Rehearsal rehearse(physics::Body body, const Move& move, const Stage& stage, const Box& prize) {
  const physics::Tuning& tuning = stage.tuning;
  physics::Terrain terrain = stage.terrain;
  const FloorId origin = floor_under(body, stage);
  Rehearsal result;
  Pilot pilot(move);
  int still_ticks = 0;
  while (still_ticks < kStallTicks &&
         (pilot.ticks() < kLongestMoveTicks || body.velocity.y == tuning.fall_speed)) {
    const Vec before = body.feet;
    const physics::Buttons buttons = pilot.steer(body, tuning, terrain);
    ++terrain.tick;
    result.hit_wall |= step(body, buttons, tuning, terrain).wall_speed > 0;
    still_ticks =
        body.feet == before && body.stance != physics::Stance::airborne ? still_ticks + 1 : 0;

    const physics::Layout::Square square = terrain.layout->square(tile_of_feet(body.feet));
    const Box box = box_at(body.feet, tuning);
    result.touched_prize |= box.overlaps(prize);
    result.neared_clockwork |= square.near_clockwork;
    if (square.near_door) result.doors_touched |= doors_touching(box.grown(1), *terrain.layout);
    const bool at_risk = square.near_harm || square.near_clockwork;
    if (at_risk && harm_at(body.feet, tuning, terrain) != physics::Harm::none) break;
    result.landing = arrival(pilot, body, origin, stage);
    if (result.landing != kNowhere) break;
  }
  result.ticks = pilot.ticks();
  result.body = body;
  return result;
}

bool can_stop_after(const Rehearsal& rehearsal, const Stage& stage) {
  if (has_room_to_stop(rehearsal, stage.places)) return true;
  physics::Body body = rehearsal.body;
  Stage later = stage;
  later.terrain.tick += rehearsal.ticks;
  for (int tick = 0; tick < kLongestStopTicks; ++tick) {
    const Vec spot = feet_at(rehearsal.landing, later);
    const bool stopped = magnitude(spot.x - body.feet.x) < kStoppedWithin &&
                         magnitude(body.velocity.x) <= stage.tuning.ground_braking;
    if (stopped) return true;
    const physics::Buttons buttons = walk_to(spot, body, stage.tuning, later.terrain);
    ++later.terrain.tick;
    step(body, buttons, stage.tuning, later.terrain);
    if (body.stance == physics::Stance::airborne ||
        harm_at(body.feet, stage.tuning, later.terrain) != physics::Harm::none) {
      return false;
    }
  }
  return true;
}

std::optional<Move> find_footing(const physics::Body& body, int preferred_x, const Stage& stage) {
  const int toward = preferred_x < body.feet.x ? -1 : 1;
  for (const Move::Launch launch : {Move::Launch::stride, Move::Launch::jump}) {
    for (const int offset_tiles : {0, 1, -1, 2, -2, 4, -4, 7, -7}) {
      const Move move{.launch = launch,
                      .direction = static_cast<std::int8_t>(offset_tiles < 0 ? -toward : toward),
                      .jump_ticks = Move::kFullJumpTicks,
                      .aim_x = body.feet.x + toward * to_units(offset_tiles)};
      const Rehearsal result = rehearse(body, move, stage);
      if (result.landing != kNowhere && can_stop_after(result, stage)) return move;
    }
    if (body.stance == physics::Stance::airborne) break;
  }
  return std::nullopt;
}

Vec feet_at(PlaceId place, const Stage& stage) {
  if (stage.places[place].footing != Footing::mover) return stage.places[place].feet;
  return deck_at(stage.terrain.layout->movers()[stage.places.mover_at(place)], stage.terrain.tick);
}

physics::Body body_at(PlaceId place, const Stage& stage) {
  physics::Body body{.feet = feet_at(place, stage), .stance = physics::Stance::grounded};
  const Footing footing = stage.places[place].footing;
  if (footing == Footing::vine) body.stance = physics::Stance::climbing;
  if (footing == Footing::air) body.stance = physics::Stance::airborne;
  if (footing == Footing::mover)
    body.riding = static_cast<std::int16_t>(stage.places.mover_at(place));
  return body;
}

}  // namespace hollowrun::nav
