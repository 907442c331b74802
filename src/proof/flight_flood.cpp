#include "flight_flood.hpp"

#include <algorithm>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::proof {
namespace {

using level::Tile;

// Rock lifts a body that runs into it by up to a tick's travel. A jump from that rock does better,
// unless the body is still faster than a jump, and it can meet this many corners before it is not.
constexpr int kMostStepsUp = 2;
constexpr int kMostStepsUpWithMoves = 4;

}  // namespace

FlightFlood::FlightFlood(const physics::Layout& layout, Mobility mobility)
    : mobility_(std::move(mobility)),
      terrain_{.layout = &layout, .open_doors = mobility_.open_doors},
      arc_(tuning_, top_speed_with_moves(mobility_, layout)),
      kicked_arc_(tuning_, std::max(mobility_.top_speed, physics::kKickAcross)),
      lowest_{.manoeuvre =
                  tuning_.moves.slide ? physics::Manoeuvre::crawling : physics::Manoeuvre::none},
      body_rows_(to_tile(height_of(lowest_, tuning_) - 1) + 1),
      progress_(layout.bounds().width, layout.bounds().height),
      highest_feet_(layout.bounds().width, layout.bounds().height, kNever) {
  mark_shoves();
}

void FlightFlood::start_in(TilePos at) {
  if (highest_feet_.contains(at)) highest_feet_[at] = std::min(highest_feet_[at], floor_of(at));
  // Even in the exit, there is a tick in which to jump or drop.
  launch(at, thrown(floor_of(at), 0));
  if (can_sink_from(at)) launch(below(at), thrown(floor_of(at), 0));
  if (ground_in(at) != kNever) jump_from_ground(at, ground_in(at));
  push_off(at);
  while (!pending_.empty()) {
    const auto [tile, slot] = pending_.front();
    pending_.pop();
    progress_[tile].queued &= ~(1U << slot);
    follow({tile, slot % 2 == 0 ? -1 : 1}, Flight(best_in(tile, slot)));
  }
}

/// Joining flights gives the best of each, so some are kept apart. Otherwise a trap's lane would be
/// a ladder, and so would a single wall; and a long fall would be buoyed up by each jump under it.
int FlightFlood::slot_of(Station station, const Flight& flight) const {
  const bool falls_apart = (tuning_.moves.kick || tuning_.moves.glide) && flight.point > 0;
  return static_cast<int>(station.side > 0) + 2 * static_cast<int>(flight.is_knocked()) +
         kSlotsInBlock * (static_cast<int>(falls_apart) + 2 * ((flight.kicked_side + 3) % 3));
}

FlightFlood::Flight& FlightFlood::best_in(TilePos at, int slot) {
  int& block = progress_[at].blocks.at(slot / kSlotsInBlock);
  if (block == 0) {
    best_.emplace_back();
    block = static_cast<int>(best_.size());
  }
  return best_[block - 1].at(slot % kSlotsInBlock);
}

// The terrain, as it is for feet in some tile.

bool FlightFlood::fits(TilePos at) const {
  for (int row = 1; row < body_rows_; ++row) {
    if (is_rock_at(above(at, row))) return false;
  }
  return !is_solid(loosest(at));
}

bool FlightFlood::can_sink_from(TilePos at) const {
  return !is_rock_at(at) && !is_solid(loosest(below(at)));
}

bool FlightFlood::is_at_exit(TilePos at) const {
  const TileRect body{at.x, at.y - body_rows_ + 1, 1, body_rows_};
  return mobility_.exit && box_of(body).overlaps(box_of(*mobility_.exit));
}

/// Whether feet at this height, and at any lower one in the tile, are in a pit.
bool FlightFlood::falls_in_pit(TilePos at, int feet_y) const {
  if (mobility_.survives_pits || !terrain_.layout->square(at).near_harm) return false;
  const auto hurts = [&](int y) {
    physics::Body body = lowest_;
    body.feet = {centre_of(at).x, y};
    return harm_to(body, tuning_, terrain_) == physics::Harm::pit;
  };
  return hurts(std::min(feet_y, floor_of(at))) && hurts(floor_of(at));
}

int FlightFlood::highest_in(TilePos at) const {
  const TilePos roof = above(at, body_rows_);
  return is_rock_at(roof) ? floor_of(roof) + height_of(lowest_, tuning_) : to_units(at.y) + 1;
}

bool FlightFlood::has_rock_under(TilePos at) const {
  return is_solid(firmest(below(at))) || terrain_.layout->square(below(at)).door != 0;
}

/// The highest ground that there is to stand on, or kNever.
int FlightFlood::ground_in(TilePos at) const {
  const Tile tile = terrain_.tile(at);
  if (is_slope(tile)) {
    const level::Profile slope = profile_of(tile);
    return floor_of(at) - std::max(height_at(slope, 0), height_at(slope, kUnitsPerTile));
  }
  const bool stands = has_rock_under(at) || is_one_way(firmest(below(at)));
  return stands ? floor_of(at) : kNever;
}

// Through the air.

void FlightFlood::offer(Station station, Flight flight) {
  const TilePos at = station.at;
  if (!fits(at) || falls_in_pit(at, std::max(flight.peak, highest_in(at)))) return;
  if (flight.safe_until <= floor_of(at)) flight.safe_until = Flight::kUnhurt;
  const int slot = slot_of(station, flight);
  Flight& best = best_in(at, slot);
  const Flight joined{std::min(best.peak, flight.peak), std::min(best.point, flight.point),
                      std::min(best.safe_until, flight.safe_until),
                      std::min(best.kicked_y, flight.kicked_y), flight.kicked_side};
  std::uint32_t& queued = progress_[at].queued;
  if (std::exchange(best, joined) == joined || (queued >> slot & 1) != 0) return;
  queued |= 1U << slot;
  pending_.emplace(at, slot);
}

void FlightFlood::follow(Station station, const Flight& flight) {
  const int feet_y = std::clamp(flight.peak, highest_in(station.at), floor_of(station.at));
  touch(station, station.at, feet_y, flight);
  if (is_at_exit(station.at)) return;
  go_up(station, flight);
  go_down(station, flight);
  go_across(station, {station.at, -station.side}, kUnitsPerTile - 2 * tuning_.half_width, flight);
  const TilePos beside = station.beside();
  if (fits(beside)) {
    touch(station, beside, std::max(feet_y, highest_in(beside)), flight);
    go_across(station, {beside, -station.side}, length_to_next_tile(station, flight), flight);
  }
  grab_ledge(station, feet_y);
  if (tuning_.moves.kick) use_walls(station, feet_y, flight);
}

void FlightFlood::go_up(Station station, Flight flight) {
  const int rise_left = to_units(station.at.y) - flight.peak;
  if (rise_left < 0 || flight.point > 0) return;
  // The real body may get this high only on its way to the next station.
  const int longest_way = std::max(2 * tuning_.half_width, kUnitsPerTile - 2 * tuning_.half_width);
  flight.point = std::max(flight.point, arc_of(flight).earliest_with(rise_left) - longest_way);
  offer(station.moved(-1), flight);
}

void FlightFlood::go_down(Station station, Flight flight) {
  if (!can_sink_from(station.at)) return;
  flight.point = std::max(flight.point, 1);
  flight.peak =
      std::max(flight.peak, floor_of(station.at) + 1 - arc_of(flight).spare_rise(flight.point));
  offer(station.moved(1), flight);
}

void FlightFlood::go_across(Station from, Station to, int length, Flight flight) {
  const Arc& arc = arc_of(flight);
  if (might_be_shoved(from.at) || might_be_shoved(to.at)) length = 0;
  flight.peak += arc.drop_at(flight.point + length) - arc.drop_at(flight.point);
  flight.point = std::min(flight.point + length, arc.last_point());
  for (; flight.peak > floor_of(to.at); ++from.at.y, ++to.at.y) {
    if (!can_sink_from(from.at) || !can_sink_from(to.at)) return;
  }
  flight.peak = std::max(flight.peak, highest_in(to.at) - arc.spare_rise(flight.point));
  offer(to, flight);
}

int FlightFlood::length_to_next_tile(Station station, const Flight& flight) const {
  bool clips_corner = false;
  for (int row = body_rows_; row <= to_tile(tuning_.height - 1) + 2 && flight.point <= 0; ++row) {
    clips_corner |= is_rock_at(above(station.at, row)) || is_solid(firmest(above(station.at, row)));
  }
  return std::max(0, 2 * tuning_.half_width - (clips_corner ? physics::kCornerNudge : 0));
}

void FlightFlood::grab_ledge(Station station, int feet_y) {
  const int highest_ledge = feet_y - std::max(grab_reach(tuning_), arc_.top_speed() + 1);
  for (station = station.moved(-1); floor_of(station.at) >= highest_ledge && fits(station.at);
       station = station.moved(-1)) {
    const TilePos ledge = station.beside();
    const Tile tile = terrain_.tile(ledge);
    const int edge =
        floor_of(ledge) -
        (is_slope(tile) ? height_at(profile_of(tile), station.side > 0 ? 0 : kUnitsPerTile) : 0);
    // Hands reach a little way in, where a slope that falls away is no higher.
    if (edge >= highest_ledge && (is_slope(tile) || has_rock_under(ledge)) && fits(ledge)) {
      touch(station, ledge, edge, thrown(edge, 0));
    }
  }
}

// Off whatever it touches.

/// Notes feet that might be in the tile, or whose body might overlap it from the station beside.
void FlightFlood::touch(Station from, TilePos at, int feet_y, const Flight& flight) {
  const bool knocked = flight.is_knocked();
  if (!knocked || mobility_.counts_while_knocked) {
    highest_feet_[at] = std::min(highest_feet_[at], feet_y);
  }
  if (!knocked && mobility_.knocks.value_or(at, kNever) != kNever) knock(at, feet_y, flight);
  if (might_be_shoved(at)) shove_up(from, at, feet_y, flight);
  const int ground_y = ground_in(at);
  // The rim of a pit's tile does no harm, and can be stood on from the next.
  const bool only_rim = is_at_exit(at) || falls_in_pit(at, std::min(ground_y, floor_of(at)));
  if (only_rim && ground_y != kNever && from.at != at && !falls_in_pit(from.at, ground_y)) {
    offer(from, thrown(ground_y, tuning_.jump_speed));
  }
  if (is_at_exit(at) || std::exchange(progress_[at].pushed_off, true)) return;
  if (!only_rim && ground_y != kNever) jump_from_ground(at, ground_y);
  push_off(at);
}

void FlightFlood::knock(TilePos at, int feet_y, const Flight& before) {
  Flight flight =
      thrown(std::max(feet_y, mobility_.knocks[at]), mobility_.knock_speed, before.kicked_side);
  flight.kicked_y = before.kicked_y;
  const Arc& arc = arc_of(flight);
  const int ticks = mobility_.ticks_between_knocks;
  int drop = arc.drop_at(flight.point + ticks * arc.top_speed());
  // It has stopped rising within a quarter of the time, and then it may cling unless it is stunned.
  if (tuning_.moves.kick && mobility_.counts_while_knocked)
    drop = std::min(drop, ticks * 3 / 4 * physics::kClingSpeed);
  flight.safe_until = flight.peak + drop;
  launch(at, flight);
}

/// Every way to start a new flight from a tile, other than off its ground. A new move adds a line.
void FlightFlood::push_off(TilePos at) {
  const Tile tile = terrain_.tile(at);
  if (tuning_.flies) launch(at, thrown(to_units(at.y), 0));
  if (tile == Tile::vine)
    launch(at, thrown(highest_in(at), std::max(tuning_.jump_speed, tuning_.climb_speed)));
  if (const physics::Lift lift = physics::lift_of(tile); lift.speed > 0) {
    launch(at, thrown(floor_of(at) - lift.height, lift.speed));
  }
  if (const int deck_y = mobility_.decks.value_or(at, kNever); deck_y != kNever) {
    jump_from_ground(at, deck_y);
    // A lift carries even a body that cannot jump.
    if (mobility_.decks.value_or(above(at), kNever) != kNever)
      launch(at, thrown(to_units(at.y), 0));
  }
  if (const int head_y = mobility_.stomps.value_or(at, kNever); head_y != kNever) {
    launch(at, thrown(head_y, tuning_.jump_speed));
  }
  push_off_by_moves(at);
}

FlightFlood::Flight FlightFlood::thrown(int feet_y, int speed, int kicked_side) const {
  Flight flight{.safe_until = Flight::kUnhurt, .kicked_side = kicked_side};
  const Arc& arc = arc_of(flight);
  const int corners = arc.top_speed() > mobility_.top_speed ? kMostStepsUpWithMoves : kMostStepsUp;
  const int steps_up = speed > tuning_.jump_speed ? corners * (arc.top_speed() + 1) : 0;
  flight.peak = feet_y - arc.rise_from(speed) - steps_up;
  flight.point = arc.start_from(speed);
  return flight;
}

/// From anywhere that the body overlaps the tile's column.
void FlightFlood::launch(TilePos at, const Flight& flight) {
  if (!fits(at)) return;
  for (const int side : {-1, 1}) {
    offer({at, side}, flight);
    offer({{at.x + side, at.y}, -side}, flight);
  }
}

void FlightFlood::jump_from_ground(TilePos at, int ground_y) {
  jump_late(at, thrown(ground_y, tuning_.jump_speed), tuning_.coyote_ticks,
            ground_y == to_units(at.y));
}

void FlightFlood::jump_late(TilePos at, Flight flight, int late_ticks, bool from_top) {
  flight.point -= late_ticks * arc_.top_speed();
  launch(at, flight);
  if (from_top) launch(above(at), flight);
  // A late jump starts from a little below the edge.
  for (const int side : {-1, 1}) {
    const TilePos off_edge{at.x + side, at.y};
    if (fits(off_edge) && can_sink_from(off_edge) && ground_in(off_edge) == kNever) {
      offer({below(off_edge), -side}, flight);
    }
  }
}

}  // namespace hollowrun::proof
