#include "leaps.hpp"

#include <algorithm>

namespace hollowrun::nav {
namespace {

using Launch = Move::Launch;
using Turn = Move::Turn;

constexpr int kHopClearance = tiles(0.7);
constexpr int kWallTooNear = tiles(3.5);
constexpr int kRunUpWorthwhile = tiles(2.5);
// Past the middle of a floor's last tile; at the last moment only the heels are on the ground.
constexpr int kBrink = tiles(0.3);
constexpr int kLastMoment = tiles(0.65);

std::int8_t way_from(int from_x, int to_x) { return to_x < from_x ? -1 : 1; }

}  // namespace

void Leaps::attempt(const Link& link) {
  const bool direct = link.way == Link::Way::direct;
  const Move move{.launch = Launch::jump,
                  .direction = way_from(link.from.feet.x, direct ? link.to.feet.x : link.via_x),
                  .jump_ticks = Move::kFullJumpTicks,
                  .grabs_vine = places_[link.to.place].footing == Footing::vine,
                  .via_x = direct ? link.from.feet.x : link.via_x,
                  .turn_y = link.to.feet.y + tuning_.height,
                  .aim_x = link.to.feet.x};
  switch (link.way) {
    case Link::Way::direct: return go_direct(link, move);
    case Link::Way::curl: return curl(link, move);
    case Link::Way::lift: return ride_lift(link, move);
  }
}

void Leaps::go_direct(const Link& link, Move move) {
  const int across = magnitude(link.to.feet.x - link.from.feet.x);
  const int rise = link.from.feet.y - link.to.feet.y;
  const auto works = [&](const Move& variant) { return log_.attempt(link.from, variant, link.to); };
  const Place& start = places_[link.from.place];

  if (across == 0 && move.grabs_vine && layout_.square(start.tile()).tile == level::Tile::vine) {
    works({.launch = Launch::climb, .direction = -1, .aim_x = move.aim_x});
    return;
  }
  Move stride = move;
  stride.launch = Launch::stride;
  if (can_stride(link) && works(stride)) return;
  Move hop = move;
  hop.jump_ticks = reach_.hold_for(std::max(rise, 0) + kHopClearance + across / 4);
  if ((hop.jump_ticks < Move::kFullJumpTicks && works(hop)) || works(move)) return;
  Move late = move;
  late.turn = Turn::above;
  if (rise > tuning_.height && across > 0 && across < kWallTooNear && works(late)) return;
  if (across > kRunUpWorthwhile && start.footing != Footing::vine &&
      start.footing != Footing::water)
    run_up(link, move);
}

void Leaps::run_up(const Link& link, Move move) {
  const Floor& floor = places_.floor_of(link.from.place);
  const Spot start{std::clamp(link.from.place - move.direction, floor.first, floor.last),
                   link.from.feet};
  move.launch = Launch::run_up;
  for (const int past_the_spot : {kBrink, kLastMoment}) {
    if (log_.knows_way(start.place, link.to.place)) return;
    move.via_x = link.from.feet.x + move.direction * (half_deck(start.place) + past_the_spot);
    log_.attempt(start, move, link.to);
  }
}

void Leaps::curl(const Link& link, Move move) {
  move.turn = Turn::above;
  if (link.to.feet.y > link.from.feet.y) {
    move.launch = Launch::stride;
    move.turn = Turn::below;
    move.turn_y = link.from.feet.y + kUnitsPerTile;
  }
  log_.attempt(link.from, move, link.to);
}

void Leaps::ride_lift(const Link& link, Move move) {
  move.turn = Turn::lifted;
  for (const Launch launch : {Launch::stride, Launch::jump}) {
    for (const int turn_early : {tiles(1.5), -tiles(0.2), tiles(8)}) {
      move.launch = launch;
      move.turn_y = link.to.feet.y + turn_early;
      if (log_.attempt(link.from, move, link.to)) return;
    }
  }
}

bool Leaps::can_stride(const Link& link) const {
  const Place& start = places_[link.from.place];
  const int across = magnitude(link.to.feet.x - link.from.feet.x);
  const int rise = link.from.feet.y - link.to.feet.y;
  const Floor& floor = places_.floors()[start.floor];
  const PlaceId end = link.to.feet.x < link.from.feet.x ? floor.first : floor.last;
  if (start.footing == Footing::vine || link.from.place != end) return false;
  if (across <= kUnitsPerTile)
    return rise < kUnitsPerTile || is_slope(layout_.square(start.tile()).tile);
  return reach_.might_stride(across - half_deck(link.from.place) - half_deck(link.to.place), rise);
}

int Leaps::half_deck(PlaceId place) const {
  if (places_[place].footing != Footing::mover) return 0;
  return to_units(layout_.movers()[places_.mover_at(place)].width_tiles - 1) / 2;
}

}  // namespace hollowrun::nav
