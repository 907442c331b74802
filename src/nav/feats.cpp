#include "feats.hpp"

#include <algorithm>

namespace hollowrun::nav {
namespace {

using Launch = Move::Launch;
using level::Tile;

constexpr int kPlacesBetweenDives = 3;
constexpr int kWidestChimneyTiles = 5;
constexpr int kChimneySpeed = tiles_per_second(5);  // Another way up must be about this quick.
constexpr int kLowestMouthTiles = 3;  // Above the feet's row: where both walls have begun.
constexpr int kHighestMouthTiles = 5;
constexpr int kRopeReachTiles = 7;
constexpr int kRopeFlightTiles = 10;
constexpr int kRopeRows = 4;
constexpr int kMostChainedRopes = 5;
constexpr int kMostRopeLandings = 3;
constexpr int kLongestHillPlaces = 20;
constexpr int kLeastHill = tiles(2);
constexpr int kLaunchTiles = 15;
constexpr int kUsualLaunch = tiles(9);
constexpr int kJumpToApex = tiles(3.5);
constexpr int kLeastRunwayPlaces = 2;
constexpr int kGlideTiles = 24;
constexpr int kGlideRows = 14;
constexpr int kLeastGlide = tiles(9);
constexpr int kShortCutLeaps = 4;
constexpr int kShortCutSpareTicks = 25;

}  // namespace

void Feats::swim_from(PlaceId place) {
  const Floor& floor = places_.floor_of(place);
  for (const int rows : {-1, 1}) {
    const PlaceId next = places_.in_tile(places_[place].tile() + TilePos{0, rows});
    if (next == kNowhere || places_[next].footing != Footing::water) continue;
    const Floor& other = places_.floor_of(next);
    const bool due = (place - floor.first) % kPlacesBetweenDives == 0 || place == floor.last ||
                     next == other.first || next == other.last;
    const Vec to = places_[next].feet;
    if (due) log_.attempt(spot(place), {.launch = Launch::swim, .turn_y = to.y, .aim_x = to.x});
  }
}

std::optional<TilePos> Feats::next_rope(TilePos tip, int direction) const {
  for (int x = tip.x + 2 * direction; magnitude(x - tip.x) <= kRopeFlightTiles; x += direction) {
    if (is_solid(tile_at({x, tip.y}))) break;
    for (int y = tip.y + kRopeRows; y >= tip.y - kRopeRows; --y) {
      if (tile_at({x, y}) == Tile::rope) return TilePos{x, y};
    }
  }
  return std::nullopt;
}

void Feats::swing(PlaceId from, PlaceId to, std::int8_t direction) {
  const Floor& floor = places_.floor_of(from);
  Move move{.launch = Launch::run_up,
            .direction = direction,
            .jump_ticks = Move::kFullJumpTicks,
            .via_x = places_[from].feet.x,
            .aim_x = places_[to].feet.x};
  const PlaceId back = std::clamp(from - direction, floor.first, floor.last);
  const bool runs_up = back != from && places_[from].footing == Footing::ground;
  if (runs_up && log_.attempt(spot(back), move, spot(to))) return;
  move.launch = Launch::jump;
  move.grabs_vine = places_[to].footing == Footing::vine;
  log_.attempt(spot(from), move, spot(to));
}

void Feats::swing_from(TilePos tip) {
  for (const std::int8_t direction : {-1, 1}) {
    lookout_.look({tip, -direction, kRopeReachTiles, kRopeRows, kRopeRows}, starts_);
    std::optional<TilePos> last = tip;
    for (int ropes = 0; last && ropes < kMostChainedRopes && !starts_.empty(); ++ropes) {
      lookout_.look({*last, direction, kRopeFlightTiles, kRopeRows, 2 * kRopeRows}, landings_);
      std::erase_if(landings_, [&](const Prospect& landing) {
        return magnitude(places_[landing.place].tile().x - last->x) < 2 ||
               is_under_water(places_[landing.place], layout_);
      });
      landings_.resize(std::min<std::size_t>(landings_.size(), kMostRopeLandings));
      for (const Prospect& start : starts_) {
        for (const Prospect& landing : landings_) {
          const Place from = places_[start.place];
          if (from.floor != places_[landing.place].floor && from.footing != Footing::water)
            swing(start.place, landing.place, direction);
        }
      }
      last = next_rope(*last, direction);
    }
  }
}

std::optional<Feats::Flue> Feats::flue_at(TilePos at) const {
  if (is_rock(tile_at(at))) return std::nullopt;
  Flue flue{at.x, at.x};
  const auto is_narrow = [&] { return flue.right - flue.left < kWidestChimneyTiles; };
  while (is_narrow() && !is_solid(tile_at({flue.left - 1, at.y}))) --flue.left;
  while (is_narrow() && !is_solid(tile_at({flue.right + 1, at.y}))) ++flue.right;
  return is_narrow() ? std::optional(flue) : std::nullopt;
}

void Feats::kick_up(PlaceId from, TilePos mouth, Flue flue) {
  // It follows the middle of the chimney up, and leaves by each ledge that a wall has.
  for (std::optional<Flue> here = flue; here; here = flue_at(mouth)) {
    mouth = {(here->left + here->right) / 2, mouth.y - 1};
    for (const int x : {here->left - 1, here->right + 1}) {
      const PlaceId ledge = places_.in_tile({x, mouth.y});
      if (ledge == kNowhere) continue;
      const Vec to = places_[ledge].feet;
      const int rise = places_[from].feet.y - to.y;
      if (rise <= reach_.highest() - tiles(0.5) ||
          log_.knows_detour(from, ledge, rise / kChimneySpeed, kShortCutLeaps))
        continue;
      Move move{.launch = Launch::jump,
                .turn = Move::Turn::above,
                .jump_ticks = Move::kFullJumpTicks,
                .kicks = true,
                .turn_y = to.y,
                .aim_x = to.x};
      for (const std::int8_t first_wall : {-1, 1}) {
        move.direction = first_wall;
        if (log_.attempt(spot(from), move, spot(ledge))) break;
      }
    }
  }
}

void Feats::kick_up_from(PlaceId place) {
  const Floor& floor = places_.floor_of(place);
  const TilePos at = places_[place].tile();
  // From the end of a floor, the chimney may be beside it.
  for (const int aside : {0, -1, 1}) {
    if (aside != 0 && place != (aside < 0 ? floor.first : floor.last)) continue;
    const int x = at.x + aside;
    for (int rows = 1; rows <= kHighestMouthTiles && !is_rock(tile_at({x, at.y - rows})); ++rows) {
      if (rows < kLowestMouthTiles) continue;
      const std::optional<Flue> flue = flue_at({x, at.y - rows});
      if (!flue) continue;
      const int middle = (flue->left + flue->right) / 2;
      const int first_x = places_[floor.first].tile().x;
      const int nearest = std::clamp(middle, first_x, first_x + floor.last - floor.first);
      if (at.x != nearest) break;
      return kick_up(place, {x, at.y - rows}, *flue);
    }
  }
}

void Feats::slide_under(PlaceId end, std::int8_t direction) {
  TilePos at = places_[end].tile();
  const auto is_gap = [&](int x) {
    return !is_solid(tile_at({x, at.y})) && is_solid(tile_at({x, at.y - 1}));
  };
  if (!is_gap(at.x + direction)) return;
  for (at.x += direction; is_gap(at.x);) at.x += direction;
  log_.attempt(
      spot(end),
      {.launch = Launch::stride, .direction = direction, .slides = true, .aim_x = centre_of(at).x});
}

/// The start of the slope that leads down to an end, or to the ramp at it; kNowhere if it is low.
PlaceId Feats::hilltop_behind(PlaceId end, int direction) const {
  const Floor& floor = places_.floor_of(end);
  PlaceId top = kNowhere;
  int lowest_y = places_[end].feet.y;
  int tallest = kLeastHill - 1;
  for (PlaceId place = end; floor.holds(place) && magnitude(place - end) <= kLongestHillPlaces;
       place -= direction) {
    const int y = places_[place].feet.y;
    if (top != kNowhere && y > places_[top].feet.y) break;
    lowest_y = std::max(lowest_y, y);
    if (lowest_y - y <= tallest) continue;
    tallest = lowest_y - y;
    top = place;
  }
  return top;
}

void Feats::launch_from(PlaceId end, std::int8_t direction) {
  const PlaceId top = hilltop_behind(end, direction);
  if (top == kNowhere) return;
  const Vec brink = places_[end].feet;
  lookout_.look({places_[end].tile(), direction, kLaunchTiles, 6, 3}, landings_);
  // The furthest first. It aims well past the near edge, to keep the speed and the height.
  std::ranges::reverse(landings_);
  for (const Prospect& landing : landings_) {
    const Place there = places_[landing.place];
    const int across = (there.feet.x - brink.x) * direction;
    if (across < 2 * kUnitsPerTile || there.footing != Footing::ground) continue;
    for (const int flight :
         {std::max(across + kUnitsPerTile, kUsualLaunch), across + kUnitsPerTile}) {
      const Move move{.launch = Launch::run_up,
                      .direction = direction,
                      .jump_ticks = Move::kFullJumpTicks,
                      .slides = true,
                      .via_x = brink.x,
                      .aim_x = brink.x + direction * flight};
      if (log_.knows_way(top, landing.place) || log_.attempt(spot(top), move, spot(landing.place)))
        return;
      if (across >= kUsualLaunch) break;
    }
  }
}

bool Feats::has_room_to_glide(PlaceId end, int direction) const {
  const TilePos ahead = places_[end].tile() + TilePos{direction * to_tile(kLeastGlide / 2), 0};
  return tuning_.moves.glide && layout_.is_bare(ahead.x, ahead.x, ahead.y - 1, ahead.y + 1);
}

bool Feats::might_glide(PlaceId from, PlaceId to) const {
  const Vec start = places_[from].feet;
  const Vec gap = places_[to].feet - start;
  const int across = magnitude(gap.x);
  const auto sunk_at = [&](int flown) {
    return (flown - kJumpToApex) * physics::kGlideSink / tuning_.air_speed - reach_.highest();
  };
  if (is_under_water(places_[to], layout_) || sunk_at(across - kUnitsPerTile) >= gap.y)
    return false;
  // There must be air along the line of the glide, or of one that a low roof cut short.
  for (int flown = kJumpToApex; flown < across; flown += kUnitsPerTile) {
    const TilePos highest = tile_of(start + Vec{sign(gap.x) * flown, sunk_at(flown)});
    const auto is_open = [&](int rows) { return !is_rock(tile_at(highest + TilePos{0, rows})); };
    if (!(is_open(1) && is_open(0)) && !(is_open(2) && is_open(3))) return false;
  }
  return true;
}

void Feats::glide(PlaceId from, PlaceId to) {
  const Vec aim = places_[to].feet;
  log_.attempt(spot(from),
               {.launch = Launch::jump,
                .direction = static_cast<std::int8_t>(aim.x < places_[from].feet.x ? -1 : 1),
                .jump_ticks = Move::kFullJumpTicks,
                .grabs_vine = places_[to].footing == Footing::vine,
                .glides = true,
                .turn_y = aim.y,
                .aim_x = aim.x},
               spot(to));
}

void Feats::glide_from(PlaceId end, std::int8_t direction) {
  const TilePos at = places_[end].tile();
  const Floor& floor = places_.floor_of(end);
  if (floor.last - floor.first < kLeastRunwayPlaces || !has_room_to_glide(end, direction)) return;
  lookout_.look({at, direction, kGlideTiles, 2, kGlideRows}, landings_);
  const auto furthest = std::find_if(landings_.rbegin(), landings_.rend(), [&](const Prospect& to) {
    return places_[to.place].footing == Footing::ground && might_glide(end, to.place);
  });
  if (furthest == landings_.rend()) return;
  const int across = magnitude(places_[furthest->place].feet.x - places_[end].feet.x);
  const int ticks = across / tuning_.air_speed + kShortCutSpareTicks;
  if (across >= kLeastGlide && !log_.knows_detour(end, furthest->place, ticks, kShortCutLeaps))
    glide(end, furthest->place);
}

}  // namespace hollowrun::nav
