#include "hollowrun/nav/rehearsal.hpp"

#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kLongestMoveTicks = seconds(5);  // A free fall may go on for longer.
constexpr int kStallTicks = 3;
constexpr int kMostRises = 2;  // A jump, and a bounce.
constexpr int kFumbleMargin = tiles(0.15);
constexpr int kMantleRoom = tiles(0.25);
constexpr int kLongestStopTicks = seconds(1);
constexpr int kStoppedWithin = tiles(0.18);
constexpr int kRoomToStopPlaces = 4;

bool has_room_to_stop(const Rehearsal& rehearsal, const Stage& stage) {
  const Places& places = stage.places;
  const Floor& floor = places.floor_of(rehearsal.landing);
  const int ahead = rehearsal.body.velocity.x > 0 ? floor.last - rehearsal.landing
                                                  : rehearsal.landing - floor.first;
  return ahead >= kRoomToStopPlaces && !rehearsal.met_clockwork() &&
         rehearsal.body.buffered_jump_ticks == 0 &&
         magnitude(rehearsal.body.velocity.x) <= stage.tuning.air_speed;
}

/// The little of a body that each tick is compared with.
struct Trace {
  Vec feet;
  Vec velocity;
  physics::Stance stance;
};

/// Spots a move that is getting nowhere: stalled, bouncing on a spring, or bobbing in an updraught.
class Futility {
 public:
  bool sets_in(const Trace& before, const physics::Body& after, const Pilot& pilot) {
    const bool stalls =
        after.feet == before.feet && after.manoeuvre != physics::Manoeuvre::clinging;
    still_ticks_ = stalls ? still_ticks_ + 1 : 0;
    if (pilot.ticks_since_progress() == 0) rises_ = 0;
    if (after.stance == physics::Stance::swinging) return still_ticks_ > kStallTicks;
    rises_ += static_cast<int>(after.velocity.y < 0 && before.velocity.y >= 0);
    return still_ticks_ > kStallTicks || rises_ > kMostRises;
  }

 private:
  int still_ticks_ = 0;
  int rises_ = 0;
};

/// Those that would have made a difference to this tick, if they had been open or shut.
level::DoorSet doors_in_the_way(const Trace& before, const physics::Body& after,
                                const Stage& stage) {
  const physics::Layout& layout = *stage.terrain.layout;
  // Pulling up needs room beside the ledge, which the body then skips.
  const int room = before.stance == physics::Stance::mantling ? kMantleRoom : 1;
  // A body moves across first, and then up or down.
  return doors_touching(box_at({after.feet.x, before.feet.y}, stage.tuning), layout) |
         doors_touching(box_at(after.feet, stage.tuning).grown(room), layout);
}

/// If one of these were shut, the press might be kept for a jump from the top of it.
level::DoorSet doors_under_kick(const Trace& before, const Stage& stage) {
  const int ticks = stage.tuning.jump_buffer_ticks;
  const int fall = ticks * (before.velocity.y + ticks * stage.tuning.fall_gravity / 2);
  if (fall <= 0) return 0;
  const Box box = box_at(before.feet, stage.tuning).grown(ticks * stage.tuning.air_speed);
  return doors_touching({box.left, before.feet.y, box.right, before.feet.y + fall + 1},
                        *stage.terrain.layout);
}

/// Those between a body that has landed and the middle of its place.
level::DoorSet doors_before_rest(const physics::Body& body, PlaceId landing, const Stage& stage) {
  const Place place = stage.places[landing];
  const physics::Layout& layout = *stage.terrain.layout;
  if (place.footing == Footing::mover || !layout.square(place.tile()).near_door) return 0;
  return doors_touching(box_at(body.feet, stage.tuning).joined(box_at(place.feet, stage.tuning)),
                        layout);
}

void note_clockwork(const physics::Body& body, int tick, const Stage& stage, Rehearsal& result) {
  const physics::Layout& layout = *stage.terrain.layout;
  const physics::Clockwork& clockwork = layout.clockwork_near(tile_of_feet(body.feet));
  const Box box = box_at(body.feet, stage.tuning).grown(kFumbleMargin);
  const bool exposed = std::ranges::any_of(clockwork.traps, [&](int trap) {
    return box_of(lane_of(layout.traps()[trap])).overlaps(box);
  });
  if (exposed) result.in_lanes.push_back({tick, body.feet});
  if (body.velocity.y < 0) return;
  const Box soles{box.left, body.feet.y - physics::kTopSpeed, box.right, box.bottom};
  const bool on_track = std::ranges::any_of(clockwork.movers, [&](int mover) {
    Box decks = box_of(track_of(layout.movers()[mover]));
    decks.bottom -= kUnitsPerTile - 1;
    return decks.overlaps(soles);
  });
  if (on_track) result.on_tracks.push_back({tick, body.feet});
}

void note_uses(const physics::Body& body, const physics::Motion& motion, const Stage& stage,
               Rehearsal& result) {
  Uses& uses = result.uses;
  result.ran |= body.manoeuvre == physics::Manoeuvre::clinging;
  uses.slide |= is_low(body);
  uses.kick |= motion.kicked;
  uses.glide |= motion.opened_scarf;
  uses.swing |= body.stance == physics::Stance::swinging;
  if (body.stance != physics::Stance::swimming) return;
  uses.swim = true;
  uses.dive |= stage.tuning.nimble && is_submerged(body, stage.tuning, stage.terrain);
}

bool is_sinking(const physics::Body& body, const physics::Tuning& tuning) {
  return body.velocity.y == tuning.fall_speed ||
         (body.manoeuvre == physics::Manoeuvre::gliding && body.velocity.y > 0);
}

bool falls_steadily(physics::Body before, const physics::Body& after, physics::Buttons buttons,
                    const physics::Tuning& tuning) {
  before.feet.y += tuning.fall_speed;
  return after.velocity == Vec{0, tuning.fall_speed} && buttons.across() == 0 && !after.jump_held &&
         after == before;
}

/// For how many ticks a steady fall surely goes on, through more of the same and near nothing.
int ticks_of_free_fall(const physics::Body& body, const Stage& stage) {
  const physics::Layout& layout = *stage.terrain.layout;
  const TileRect under = tiles_under(box_at(body.feet, stage.tuning));
  const int row = under.bottom() - 1;
  const auto is_clear = [&](int x, int y) {
    const physics::Layout::Square square = layout.square({x, y});
    return square.tile == layout.square({x, row}).tile && square.headroom > 0 &&
           !is_bouncy(square.tile) && !square.near_door && !square.near_harm &&
           !square.near_clockwork && !square.near_rope && !square.wet;
  };
  int end = row - 1;  // The last tick may have begun a row higher.
  while (is_clear(under.x, end) && is_clear(under.right() - 1, end)) ++end;
  return std::max(0, (to_units(end - 1) - body.feet.y) / stage.tuning.fall_speed);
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

[[gnu::flatten]] Rehearsal rehearse(physics::Body body, const Move& move, const Stage& stage,
                                    const Box& prize, int lowest_y) {
  const physics::Tuning& tuning = stage.tuning;
  physics::Terrain terrain = stage.terrain;
  const FloorId origin = floor_under(body, stage);
  Rehearsal result{.uses = {.swim = body.stance == physics::Stance::swimming}};
  Pilot pilot(move);
  Futility futility;
  physics::Body falling;  // As it was before this tick, if at full speed.
  while (result.landing == kNowhere &&
         (pilot.ticks_since_progress() < kLongestMoveTicks || is_sinking(body, tuning))) {
    const Trace before{body.feet, body.velocity, body.stance};
    if (body.velocity.y == tuning.fall_speed) falling = body;
    const physics::Buttons buttons = pilot.steer(body, tuning, terrain);
    ++terrain.tick;
    const physics::Motion motion = step(body, buttons, tuning, terrain);
    result.hit_wall |= motion.wall_speed > 0;
    result.ran |=
        before.stance == physics::Stance::grounded && buttons.across() != 0 && !motion.jumped;
    note_uses(body, motion, stage, result);
    if (futility.sets_in(before, body, pilot) || body.feet.y > lowest_y) break;

    const physics::Layout::Square square = terrain.layout->square(tile_of_feet(body.feet));
    const Box box = body_box(body, tuning);
    result.extent = result.extent.joined(box);
    result.touched_prize |= box.overlaps(prize);
    if (square.near_door) result.doors_touched |= doors_in_the_way(before, body, stage);
    if (motion.kicked) result.doors_touched |= doors_under_kick(before, stage);
    if (square.near_clockwork) note_clockwork(body, pilot.ticks(), stage, result);
    const bool at_risk = square.near_harm || square.near_clockwork;
    if (at_risk && harm_to(body, tuning, terrain) != physics::Harm::none) break;
    result.air_ticks += static_cast<int>(body.stance == physics::Stance::airborne);
    if (body.stance != physics::Stance::airborne)
      result.landing = arrival(pilot, body, origin, stage);
    // Played tick by tick, the falls of a tall level would cost more than all the rest.
    if (before.velocity.y == tuning.fall_speed && pilot.is_settled() &&
        falls_steadily(falling, body, buttons, tuning)) {
      const int ticks = ticks_of_free_fall(body, stage);
      pilot.skip(ticks);
      terrain.tick += ticks;
      result.air_ticks += ticks;
      body.feet.y += ticks * tuning.fall_speed;
      result.touched_prize |= box.joined(box_at(body.feet, tuning)).overlaps(prize);
    }
  }
  if (result.landing != kNowhere)
    result.doors_touched |= doors_before_rest(body, result.landing, stage);
  result.ticks = pilot.ticks();
  result.body = body;
  return result;
}

bool might_meet_deck(const Exposure& exposure, const Stage& stage) {
  const physics::Layout& layout = *stage.terrain.layout;
  physics::Terrain then = stage.terrain;
  then.tick += exposure.tick;
  const Vec feet = exposure.feet;
  return std::ranges::any_of(layout.clockwork_near(tile_of_feet(feet)).movers, [&](int index) {
    const level::Mover& mover = layout.movers()[index];
    const Vec deck = then.deck_of(index);
    const int reach = to_units(mover.width_tiles) / 2 + stage.tuning.half_width + kFumbleMargin;
    return magnitude(deck.x - feet.x) <= reach && deck.y <= feet.y + physics::kTopSpeed &&
           then.deck_of(index, 1).y >= feet.y - physics::kTopSpeed;
  });
}

bool can_stop_after(const Rehearsal& rehearsal, const Stage& stage) {
  if (has_room_to_stop(rehearsal, stage)) return true;
  const physics::Layout::Square square =
      stage.terrain.layout->square(tile_of_feet(rehearsal.body.feet));
  const physics::Layout::Square under =
      stage.terrain.layout->square(tile_of_feet(rehearsal.body.feet) + TilePos{0, 1});
  const bool may_sink_out = square.wet && !under.wet && !is_rock(under.tile);
  if (square.wet && !may_sink_out && !square.near_harm && !square.near_clockwork) return true;
  physics::Body body = rehearsal.body;
  Stage later = stage;
  later.terrain.tick += rehearsal.ticks;
  const FloorId floor = stage.places[rehearsal.landing].floor;
  for (int tick = 0; tick < kLongestStopTicks; ++tick) {
    const Vec spot = feet_at(rehearsal.landing, later);
    const bool stopped = magnitude(spot.x - body.feet.x) < kStoppedWithin &&
                         magnitude(body.velocity.x) <= stage.tuning.ground_braking;
    if (stopped && (!may_sink_out || body.velocity.y <= 0)) return true;
    const int was_at = body.feet.x;
    const physics::Buttons buttons = walk_to(spot, body, stage.tuning, later.terrain);
    ++later.terrain.tick;
    const bool blocked = step(body, buttons, stage.tuning, later.terrain).wall_speed > 0 &&
                         (spot.x - body.feet.x) * buttons.across() >= kStoppedWithin &&
                         body.feet.x == was_at;
    const FloorId now_on = floor_under(body, later);
    if (blocked || (now_on != kNowhere && now_on != floor) ||
        body.stance == physics::Stance::airborne ||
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
  return stage.terrain.deck_of(stage.places.mover_at(place));
}

physics::Body body_at(PlaceId place, const Stage& stage) {
  physics::Body body{.feet = feet_at(place, stage), .stance = physics::Stance::grounded};
  const Footing footing = stage.places[place].footing;
  if (footing == Footing::vine) body.stance = physics::Stance::climbing;
  if (footing == Footing::water) body.stance = physics::Stance::swimming;
  if (footing == Footing::air) body.stance = physics::Stance::airborne;
  if (footing == Footing::mover) body.riding = stage.places.mover_at(place);
  return body;
}

}  // namespace hollowrun::nav
