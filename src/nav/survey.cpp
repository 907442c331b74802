#include "survey.hpp"

#include <algorithm>

#include "logbook.hpp"
#include "outlook.hpp"
#include "reach.hpp"

namespace hollowrun::nav {
namespace {

using Launch = Move::Launch;
using Turn = Move::Turn;

constexpr int kLookAcrossTiles = 8;
constexpr int kLookDownTiles = 9;
constexpr int kLookFromMoverTiles = 4;
constexpr int kBounceTiles = 8;
constexpr int kLiftAcrossTiles = 6;
constexpr int kLongestDraughtTiles = 50;
constexpr int kHopClearance = tiles(0.7);
constexpr int kBrink = tiles(0.3);        // Past the middle of a floor's last tile.
constexpr int kLastMoment = tiles(0.65);  // Further still, with only the heels on the ground.
constexpr int kRunUpPlaces = 1;
constexpr int kPlacesBetweenLooks = 3;

/// A place, and where it is when a move starts or ends there.
struct Spot {
  PlaceId place = kNowhere;
  Vec feet;
};

std::int8_t way_from(int from_x, int to_x) { return to_x < from_x ? -1 : 1; }

class Survey {
 public:
  Survey(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout)
      : places_(places),
        tuning_(tuning),
        layout_(layout),
        reach_(tuning),
        log_(places, tuning, layout) {}

  std::vector<Edge> run() {
    for (const Floor& floor : places_.floors()) survey_floor(floor);
    for_each_tile(layout_.bounds(), [&](TilePos at) {
      const level::Tile tile = layout_.square(at).tile;
      if (is_bouncy(tile)) survey_lift(at, kBounceTiles, 2);
      if (tile == level::Tile::updraught && tile_at({at.x, at.y - 1}) != tile) survey_draught(at);
    });
    return log_.take_edges();
  }

 private:
  level::Tile tile_at(TilePos at) const { return layout_.square(at).tile; }
  Spot spot(PlaceId place) const { return {place, places_[place].feet}; }
  int rows_up() const { return to_tile(reach_.highest() + tuning_.height); }

  void survey_floor(const Floor& floor) {
    const Footing footing = places_[floor.first].footing;
    if (footing == Footing::mover) return survey_mover(floor.first);
    if (footing == Footing::vine) return survey_vine(floor);
    survey_end(floor.first, -1);
    survey_end(floor.last, 1);
    for (PlaceId place = floor.first; place <= floor.last; ++place) {
      const bool due = (place - floor.first) % kPlacesBetweenLooks == 1 || place == floor.last ||
                       place == floor.first;
      if (due && is_one_way(tile_at(places_[place].tile() + TilePos{0, 1}))) survey_platform(place);
    }
  }

  void link_all(Spot here, const Outlook& outlook) {
    look_out(outlook, places_, layout_, prospects_);
    for (const Prospect& prospect : prospects_) {
      const Spot there = spot(prospect.place);
      if (places_[there.place].floor == places_[here.place].floor) continue;
      if (prospect.tucked) {
        curl(here, there, outlook.direction);
      } else {
        link(here, there);
        link(there, here);
      }
    }
  }

  void survey_end(PlaceId end, int direction) {
    const TilePos at = places_[end].tile();
    link_all(spot(end), {at, direction, kLookAcrossTiles, rows_up(), kLookDownTiles});
    if (is_solid(tile_at({at.x + direction, at.y}))) return;
    // These find what lies too far below to look at, or beyond a trap's lane.
    for (const int across_tiles : {1, kLookAcrossTiles}) {
      log_.attempt(end,
                   {.launch = Launch::stride,
                    .direction = static_cast<std::int8_t>(direction),
                    .dives = true,
                    .aim_x = places_[end].feet.x + direction * to_units(across_tiles)},
                   kNowhere);
    }
  }

  void survey_platform(PlaceId place) {
    const Spot here = spot(place);
    log_.attempt(place,
                 {.launch = Launch::drop, .direction = 1, .dives = true, .aim_x = here.feet.x},
                 kNowhere);
    look_out({places_[place].tile(), 1, 0, 0, rows_up()}, places_, layout_, prospects_);
    for (const Prospect& below : prospects_) {
      if (below.place != place) link(spot(below.place), here);
    }
  }

  void survey_vine(const Floor& vine) {
    for (PlaceId place = vine.first; place <= vine.last; ++place) {
      if ((place - vine.first) % kPlacesBetweenLooks != 0 && place != vine.last) continue;
      for (const int direction : {-1, 1}) {
        link_all(spot(place),
                 {places_[place].tile(), direction, kLookAcrossTiles - 2, rows_up(), 4});
      }
    }
    const int x = places_[vine.last].feet.x;
    log_.attempt(vine.last, {.launch = Launch::climb, .direction = 1, .aim_x = x}, kNowhere);
  }

  void survey_mover(PlaceId place) {
    const level::Mover& mover = layout_.movers()[places_.mover_at(place)];
    for (const TilePos dock : {mover.at, mover.at + mover.travel}) {
      const Vec deck{to_units(dock.x) + to_units(mover.width_tiles) / 2, to_units(dock.y)};
      for (const int direction : {-1, 1}) {
        const TilePos end{direction < 0 ? dock.x : dock.x + mover.width_tiles - 1, dock.y - 1};
        link_all({place, deck}, {end, direction, kLookFromMoverTiles, rows_up(), rows_up()});
      }
    }
  }

  void survey_draught(TilePos top) {
    int length = 1;
    while (length < kLongestDraughtTiles &&
           tile_at({top.x, top.y + length}) == level::Tile::updraught) {
      ++length;
    }
    survey_lift({top.x, top.y + length - 1}, length + 2, 3);
  }

  /// Tries every way onto a spring or updraught with every way off it.
  void survey_lift(TilePos base, int rise_tiles, int rows_down) {
    std::vector<Prospect> around;
    for (const int direction : {-1, 1}) {
      look_out({base, direction, kLiftAcrossTiles, rise_tiles + 1, rows_down}, places_, layout_,
               prospects_);
      around.insert(around.end(), prospects_.begin(), prospects_.end());
    }
    const int lift_x = centre_of(base).x;
    for (const Prospect& from : around) {
      for (const Prospect& to : around) {
        const Vec start = places_[from.place].feet;
        const Vec end = places_[to.place].feet;
        const bool needs_lift =
            !reach_.might_jump(magnitude(end.x - start.x) + tiles(2), start.y - end.y + tiles(1.5));
        if (needs_lift && end.y <= start.y + kUnitsPerTile) {
          ride_lift(spot(from.place), lift_x, spot(to.place));
        }
      }
    }
  }

  void ride_lift(Spot from, int lift_x, Spot to) {
    for (const Launch launch : {Launch::stride, Launch::jump}) {
      for (const int turn_early : {tiles(1.5), -tiles(0.2), tiles(8)}) {
        if (log_.knows_way(from.place, to.place)) return;
        log_.attempt(from.place,
                     {.launch = launch,
                      .turn = Turn::lifted,
                      .direction = way_from(from.feet.x, lift_x),
                      .jump_ticks = Move::kFullJumpTicks,
                      .grabs_vine = places_[to.place].footing == Footing::vine,
                      .via_x = lift_x,
                      .turn_y = to.feet.y + turn_early,
                      .aim_x = to.feet.x},
                     to.place);
      }
    }
  }

  /// Out from the end of a floor and back in, over or under it.
  void curl(Spot from, Spot to, int direction) {
    const bool down = to.feet.y > from.feet.y;
    if (log_.knows_way(from.place, to.place) || from.feet.y - to.feet.y > reach_.highest()) return;
    log_.attempt(from.place,
                 {.launch = down ? Launch::stride : Launch::jump,
                  .turn = down ? Turn::below : Turn::above,
                  .direction = static_cast<std::int8_t>(direction),
                  .jump_ticks = Move::kFullJumpTicks,
                  .via_x = from.feet.x + direction * kUnitsPerTile,
                  .turn_y = down ? from.feet.y + kUnitsPerTile : to.feet.y + tuning_.height,
                  .aim_x = to.feet.x},
                 to.place);
  }

  /// Tries the ways from one spot to another, plainest first, until one is easy.
  void link(Spot from, Spot to) {
    const int across = magnitude(to.feet.x - from.feet.x);
    const int rise = from.feet.y - to.feet.y;
    if (!reach_.might_jump(across, rise) || log_.knows_way(from.place, to.place)) return;
    const bool to_vine = places_[to.place].footing == Footing::vine;
    Move move{.direction = way_from(from.feet.x, to.feet.x),
              .jump_ticks = Move::kFullJumpTicks,
              .grabs_vine = to_vine,
              .via_x = from.feet.x,
              .turn_y = to.feet.y + tuning_.height,
              .aim_x = to.feet.x};
    const auto works = [&](Launch launch, auto... changes) {
      Move variant = move;
      variant.launch = launch;
      (changes(variant), ...);
      return log_.attempt(from.place, variant, to.place);
    };

    if (across == 0 && to_vine && tile_at(places_[from.place].tile()) == level::Tile::vine) {
      works(Launch::climb, [](Move& climb) { climb.direction = -1; });
      return;
    }
    if (across == 0 && rise < 0) return;  // The platform's or the vine's own drop finds it.
    if (can_stride(from, to) && works(Launch::stride)) return;
    const int hop_ticks = reach_.hold_for(std::max(rise, 0) + kHopClearance + across / 6);
    const auto hop = [&](Move& short_jump) { short_jump.jump_ticks = hop_ticks; };
    if (hop_ticks < Move::kFullJumpTicks && works(Launch::jump, hop)) return;
    if (works(Launch::jump)) return;
    const auto steer_late = [](Move& late) { late.turn = Turn::above; };
    const bool must_clear_a_wall = rise > tuning_.height && across > 0 && across < tiles(3.5);
    if (must_clear_a_wall && works(Launch::jump, steer_late)) return;
    if (across > tiles(2.5) && places_[from.place].footing != Footing::vine) run_up(from, to, move);
  }

  void run_up(Spot from, Spot to, Move move) {
    const Floor& floor = places_.floors()[places_[from.place].floor];
    const PlaceId start =
        std::clamp(from.place - move.direction * kRunUpPlaces, floor.first, floor.last);
    move.launch = Launch::run_up;
    for (const int past_the_spot : {kBrink, kLastMoment}) {
      if (log_.knows_way(start, to.place)) return;
      move.via_x = from.feet.x + move.direction * (half_deck(from.place) + past_the_spot);
      log_.attempt(start, move, to.place);
    }
  }

  bool can_stride(Spot from, Spot to) const {
    const Place& start = places_[from.place];
    const int across = magnitude(to.feet.x - from.feet.x);
    const int rise = from.feet.y - to.feet.y;
    if (start.footing == Footing::vine) return false;
    const Floor& floor = places_.floors()[start.floor];
    if (from.place != (to.feet.x < from.feet.x ? floor.first : floor.last)) return false;
    if (across <= kUnitsPerTile) return rise < kUnitsPerTile || is_slope(tile_at(start.tile()));
    return reach_.might_stride(across - half_deck(from.place) - half_deck(to.place), rise);
  }

  int half_deck(PlaceId place) const {
    if (places_[place].footing != Footing::mover) return 0;
    return to_units(layout_.movers()[places_.mover_at(place)].width_tiles - 1) / 2;
  }

  const Places& places_;
  const physics::Tuning& tuning_;
  const physics::Layout& layout_;
  Reach reach_;
  Logbook log_;
  std::vector<Prospect> prospects_;
};

}  // namespace

std::vector<Edge> survey_leaps(const Places& places, const physics::Tuning& tuning,
                               const physics::Layout& layout) {
  return Survey(places, tuning, layout).run();
}

}  // namespace hollowrun::nav
