#include "hollowrun/nav/survey.hpp"

#include <algorithm>
#include <map>

#include "feats.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"
#include "leaps.hpp"
#include "outlook.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kLookAcrossTiles = 8;
constexpr int kLookDownTiles = 9;
constexpr int kLookFromMoverTiles = 4;
constexpr int kLookFromVineTiles = 6;
constexpr int kBounceTiles = 8;
constexpr int kLiftAcrossTiles = 6;
constexpr int kLongestDraughtTiles = 50;
constexpr std::ptrdiff_t kRecentLinks = 48;
constexpr int kPlacesBetweenLooks = 3;
// More than any look from a region's edge, or any stop after a rehearsal, takes in.
constexpr int kSeenMarginTiles = kLongestDraughtTiles + kLookAcrossTiles;

// A leap is not worth trying if known ones get there about as soon.
constexpr int kDetourTicks = seconds(1);
constexpr int kDetourTicksPerTile = 14;
constexpr int kDetourLeaps = 4;
constexpr int kMostGlidesBetweenAreas = 4;

int place_count(const Region& region) {
  int count = 0;
  for (const Floor& stretch : region.stretches) count += stretch.last - stretch.first + 1;
  return count;
}

/// Lists the links that might work, and then tries them, shortest first.
class Survey {
 public:
  Survey(const Region& region, const Places& places, const physics::Tuning& tuning,
         const physics::Layout& layout)
      : region_(region),
        places_(places),
        tuning_(tuning),
        layout_(layout),
        reach_(tuning),
        lookout_(region.tiles.grown(kSeenMarginTiles), places, layout),
        log_(places, tuning, layout, place_count(region)),
        feats_(places, tuning, layout, reach_, lookout_, log_) {}

  RegionSurvey run() {
    for (const Edge& leap : region_.known_leaps) log_.adopt(leap);
    for (const Floor& stretch : region_.stretches) survey_stretch(stretch);
    for_each_tile(region_.tiles, [&](TilePos at) {
      const level::Tile tile = tile_at(at);
      if (tile == level::Tile::rope && tile_at({at.x, at.y + 1}) != tile) feats_.swing_from(at);
      if (is_bouncy(tile)) survey_lift(at, kBounceTiles, 2);
      if (tile == level::Tile::updraught && tile_at({at.x, at.y - 1}) != tile) survey_draught(at);
    });
    try_links();
    for (const Floor& stretch : region_.stretches) find_way_off(stretch);
    // Last, so that no way which a hunter could take is left untried for one of these.
    for (const Floor& stretch : region_.stretches) find_short_cuts(stretch);
    return {log_.take_edges(),
            log_.extent().joined(box_of(region_.tiles)).grown(to_units(kSeenMarginTiles))};
  }

  std::vector<Edge> run_long(std::span<const int> area_of_floor) {
    for (const Floor& stretch : region_.stretches) {
      const Floor& floor = places_.floor_of(stretch.first);
      if (stretch.first == floor.first) propose_long_leaps(floor.first, -1, area_of_floor);
      if (stretch.last == floor.last) propose_long_leaps(floor.last, 1, area_of_floor);
    }
    if (links_by_length_.empty() && glides_.empty()) return {};
    for (const Edge& leap : region_.known_leaps) {
      if (leap.easy) log_.adopt(leap);
    }
    const auto known = std::ssize(log_.edges());
    try_links();
    try_glides(area_of_floor);
    return {log_.edges().begin() + known, log_.edges().end()};
  }

 private:
  level::Tile tile_at(TilePos at) const { return layout_.square(at).tile; }
  Spot spot(PlaceId place) const { return {place, places_[place].feet}; }
  int rows_up() const { return to_tile(reach_.highest() + tuning_.height); }

  void propose(const Link& link) {
    const Vec gap = link.to.feet - link.from.feet;
    if (is_under_water(places_[link.from.place], layout_) ||
        is_under_water(places_[link.to.place], layout_))
      return;
    const bool straight_down = gap.x == 0 && gap.y > 0;  // A drop finds that.
    if (link.way != Link::Way::lift && !reach_.might_jump(magnitude(gap.x), -gap.y)) return;
    if (link.way == Link::Way::direct && straight_down) return;
    const std::size_t length = to_tile(magnitude(gap.x) + magnitude(gap.y));
    if (links_by_length_.size() <= length) links_by_length_.resize(length + 1);
    // Two ends that face each other propose the same links, and do so at nearly the same time.
    std::vector<Link>& links = links_by_length_[length];
    const auto recent = links.end() - std::min(kRecentLinks, std::ssize(links));
    if (std::find(recent, links.end(), link) == links.end()) links.push_back(link);
  }

  void try_links() {
    Leaps leaps(places_, tuning_, layout_, reach_, log_);
    for (int length = 0; length < std::ssize(links_by_length_); ++length) {
      for (const Link& link : links_by_length_[length]) {
        const int ticks = kDetourTicks + kDetourTicksPerTile * length;
        if (!log_.knows_way(link.from.place, link.to.place) &&
            !log_.knows_detour(link.from.place, link.to.place, ticks, kDetourLeaps))
          leaps.attempt(link);
      }
    }
  }

  /// From one area to another, only the few that have most height to spare.
  void try_glides(std::span<const int> area_of_floor) {
    std::ranges::stable_sort(glides_, {}, [&](const auto& glide) {
      const Vec gap = places_[glide.second].feet - places_[glide.first].feet;
      return magnitude(gap.x) - 2 * gap.y;
    });
    std::map<std::pair<int, int>, int> tries;
    for (const auto& [from, to] : glides_) {
      int& tried = tries[{area_of_floor[places_[from].floor], area_of_floor[places_[to].floor]}];
      if (tried++ >= kMostGlidesBetweenAreas) continue;
      feats_.glide(from, to);
      if (log_.knows_way(from, to)) tried = kMostGlidesBetweenAreas;
    }
  }

  void propose_long_leaps(PlaceId end, int direction, std::span<const int> area_of_floor) {
    const Place here = places_[end];
    const TilePos at = here.tile();
    const bool stands = here.footing == Footing::ground || here.footing == Footing::door_top;
    if (!stands || is_solid(tile_at({at.x + direction, at.y}))) return;
    const int columns = feats_.has_room_to_glide(end, direction)
                            ? kLongestDraughtTiles
                            : std::min(to_tile(reach_.widest()), kLongestDraughtTiles);
    lookout_.look({at, direction, columns, rows_up(), Reach::kDeepestTiles}, prospects_);
    for (const Prospect& prospect : prospects_) {
      const Place there = places_[prospect.place];
      const TilePos gap = there.tile() - at;
      const bool far = magnitude(gap.x) > kLookAcrossTiles || gap.y > kLookDownTiles;
      if (prospect.tucked || area_of_floor[here.floor] == area_of_floor[there.floor]) continue;
      if (far) propose({spot(end), spot(prospect.place)});
      if (tuning_.moves.glide && magnitude(gap.x) > kLookFromMoverTiles &&
          feats_.might_glide(end, prospect.place))
        glides_.emplace_back(end, prospect.place);
    }
  }

  void propose_all(Spot here, const Outlook& outlook) {
    lookout_.look(outlook, prospects_);
    for (const Prospect& prospect : prospects_) {
      const Spot there = spot(prospect.place);
      if (places_[there.place].floor == places_[here.place].floor) continue;
      if (prospect.tucked) {
        propose({here, there, Link::Way::curl, here.feet.x + outlook.direction * kUnitsPerTile});
        continue;
      }
      propose({here, there});
      propose({there, here});
    }
  }

  void survey_stretch(const Floor& stretch) {
    const Floor& floor = places_.floor_of(stretch.first);
    const Footing footing = places_[floor.first].footing;
    if (footing == Footing::mover) return survey_mover(floor.first);
    if (footing == Footing::vine) return survey_vine(stretch, floor);
    if (footing == Footing::water) return survey_water(stretch, floor);
    if (stretch.first == floor.first) survey_end(floor.first, -1);
    if (stretch.last == floor.last) survey_end(floor.last, 1);
    for (PlaceId place = stretch.first; place <= stretch.last; ++place) {
      // A short plank may lengthen a floor of rock.
      const bool ends_rock = (place == floor.last && !is_on_platform(floor.first)) ||
                             (place == floor.first && !is_on_platform(floor.last));
      const bool due = (place - floor.first) % kPlacesBetweenLooks == 1 ||
                       floor.first == floor.last || ends_rock;
      if (is_on_platform(place) && (due || starts_hatch(place, floor))) survey_platform(place);
      if (tuning_.moves.kick) feats_.kick_up_from(place);
    }
  }

  void survey_water(const Floor& stretch, const Floor& row) {
    for (PlaceId place = stretch.first; place <= stretch.last; ++place) {
      feats_.swim_from(place);
      if (is_under_water(places_[place], layout_)) continue;
      if (tuning_.moves.kick) feats_.kick_up_from(place);
      if (place == row.first) survey_end(place, -1);
      if (place == row.last) survey_end(place, 1);
    }
  }

  void find_short_cuts(const Floor& stretch) {
    const Floor& floor = places_.floor_of(stretch.first);
    if (!tuning_.nimble || places_[floor.first].footing != Footing::ground) return;
    for (const std::int8_t direction : {-1, 1}) {
      const PlaceId end = direction < 0 ? floor.first : floor.last;
      if (!stretch.holds(end) || is_solid(tile_at(places_[end].tile() + TilePos{direction, -1})))
        continue;
      if (tuning_.moves.slide) feats_.launch_from(end, direction);
      if (tuning_.moves.glide) feats_.glide_from(end, direction);
    }
  }

  void survey_end(PlaceId end, std::int8_t direction) {
    const TilePos at = places_[end].tile();
    propose_all(spot(end), {at, direction, kLookAcrossTiles, rows_up(), kLookDownTiles});
    if (is_solid(tile_at({at.x + direction, at.y}))) return;
    if (tuning_.moves.slide) feats_.slide_under(end, direction);
    // These find what lies too far below to look at, or beyond a trap's lane.
    Move stride{.launch = Move::Launch::stride, .direction = direction, .sinks = true};
    for (const int across_tiles : {1, kLookAcrossTiles}) {
      const TilePos below{at.x + direction * across_tiles, at.y + kLookDownTiles};
      if (across_tiles > 1 && !falls_far(at, direction, below.y)) break;
      if (across_tiles == 1 && is_in_plain_view(at + TilePos{direction, 0})) continue;
      stride.aim_x = centre_of(below).x;
      log_.attempt(spot(end), stride);
    }
  }

  /// Whether a fall from here soon ends in a pit, or at a place that a link will be tried to.
  bool is_in_plain_view(TilePos at) const {
    for (const int lowest = at.y + kLookDownTiles; at.y < lowest; ++at.y) {
      const physics::Layout::Square square = layout_.square(at);
      if (square.near_clockwork || square.near_door) return false;
      if (is_harmful(square.tile)) return true;
      if (places_.has_one_in(at)) return square.tile != level::Tile::vine;
      if (square.tile != level::Tile::air) return false;
    }
    return false;
  }

  /// Whether open air goes down to that row anywhere that running off the end could lead.
  bool falls_far(TilePos end, int direction, int row) const {
    for (int column = 2; column <= kLookAcrossTiles; ++column) {
      const int x = end.x + direction * column;
      if (layout_.is_bare(x, x, row - kLookDownTiles / 2, row)) return true;
    }
    return false;
  }

  bool is_on_platform(PlaceId place) const {
    return is_one_way(tile_at(places_[place].tile() + TilePos{0, 1}));
  }

  /// Planks in a floor of rock, too few to be sure of a look.
  bool starts_hatch(PlaceId place, const Floor& floor) const {
    const PlaceId beyond = place + kPlacesBetweenLooks - 1;
    return place > floor.first && place < floor.last && !is_on_platform(place - 1) &&
           !is_on_platform(std::min(beyond, floor.last));
  }

  void try_drop(PlaceId place) {
    const Spot here = spot(place);
    log_.attempt(
        here, {.launch = Move::Launch::drop, .direction = 1, .sinks = true, .aim_x = here.feet.x});
  }

  /// Only some places were dropped from, and under those there may have been nothing but harm.
  void find_way_off(const Floor& stretch) {
    for (PlaceId place = stretch.first; place <= stretch.last; ++place) {
      if (log_.knows_way_off(place)) return;
    }
    for (PlaceId place = stretch.first; place <= stretch.last; ++place) {
      if (is_on_platform(place)) try_drop(place);
      if (log_.knows_way_off(place)) return;
    }
  }

  void survey_platform(PlaceId place) {
    try_drop(place);
    propose_all(spot(place), {places_[place].tile(), 1, 0, 0, rows_up()});
  }

  void survey_vine(const Floor& stretch, const Floor& vine) {
    for (PlaceId place = stretch.first; place <= stretch.last; ++place) {
      if ((place - vine.first) % kPlacesBetweenLooks != 0 && place != vine.last) continue;
      for (const int direction : {-1, 1}) {
        propose_all(spot(place),
                    {places_[place].tile(), direction, kLookFromVineTiles, rows_up(), rows_up()});
      }
    }
    if (stretch.last != vine.last) return;
    const Spot end = spot(vine.last);
    log_.attempt(end, {.launch = Move::Launch::climb, .direction = 1, .aim_x = end.feet.x});
  }

  /// A mover is a place only if nothing on its round trip hurts a rider or scrapes them off.
  bool carries_safely(PlaceId mover) const {
    Stage stage{places_, tuning_, {&layout_}};
    physics::Body rider = body_at(mover, stage);
    bool safe = !overlaps_rock(box_at(rider.feet, tuning_), stage.terrain);
    while (safe && ++stage.terrain.tick <= level::kCycleTicks) {
      step(rider, {}, tuning_, stage.terrain);
      const Vec deck = feet_at(mover, stage);
      safe = within(rider.feet, deck, kUnitsPerTile / 2) &&
             !overlaps_rock(box_at(deck, tuning_), stage.terrain) &&
             harm_at(rider.feet, tuning_, stage.terrain) == physics::Harm::none;
    }
    return safe;
  }

  void survey_mover(PlaceId place) {
    if (!carries_safely(place)) return;
    const level::Mover& mover = layout_.movers()[places_.mover_at(place)];
    for (const TilePos dock : {mover.at, mover.at + mover.travel}) {
      const Spot deck{place,
                      {to_units(dock.x) + to_units(mover.width_tiles) / 2, to_units(dock.y)}};
      for (const int direction : {-1, 1}) {
        const TilePos end{direction < 0 ? dock.x : dock.x + mover.width_tiles - 1, dock.y - 1};
        propose_all(deck, {end, direction, kLookFromMoverTiles, rows_up(), rows_up()});
      }
      log_.attempt(deck, {.launch = Move::Launch::drop, .direction = 1, .aim_x = deck.feet.x});
    }
  }

  void survey_draught(TilePos top) {
    int length = 1;
    while (length < kLongestDraughtTiles &&
           tile_at({top.x, top.y + length}) == level::Tile::updraught)
      ++length;
    survey_lift({top.x, top.y + length - 1}, length + 2, 3);
  }

  /// Proposes every way onto a spring or updraught with every way off it.
  void survey_lift(TilePos base, int rise_tiles, int rows_down) {
    std::vector<Prospect> around;
    for (const int direction : {-1, 1}) {
      lookout_.look({base, direction, kLiftAcrossTiles, rise_tiles + 1, rows_down}, prospects_);
      around.insert(around.end(), prospects_.begin(), prospects_.end());
    }
    for (const Prospect& from : around) {
      for (const Prospect& to : around) {
        const Vec gap = places_[to.place].feet - places_[from.place].feet;
        const bool needs_lift = !reach_.might_jump(magnitude(gap.x) + tiles(2), tiles(1.5) - gap.y);
        if (needs_lift && gap.y <= kUnitsPerTile) {
          propose({spot(from.place), spot(to.place), Link::Way::lift, centre_of(base).x});
        }
      }
    }
  }

  const Region& region_;
  const Places& places_;
  const physics::Tuning& tuning_;
  const physics::Layout& layout_;
  Reach reach_;
  Lookout lookout_;
  Logbook log_;
  Feats feats_;
  std::vector<Prospect> prospects_;
  std::vector<std::pair<PlaceId, PlaceId>> glides_;
  std::vector<std::vector<Link>> links_by_length_;  // In tiles.
};

}  // namespace

RegionSurvey survey_region(const Region& region, const Places& places,
                           const physics::Tuning& tuning, const physics::Layout& layout) {
  return Survey(region, places, tuning, layout).run();
}

std::vector<Edge> long_leaps_in(const Region& region, std::span<const int> area_of_floor,
                                const Places& places, const physics::Tuning& tuning,
                                const physics::Layout& layout) {
  return Survey(region, places, tuning, layout).run_long(area_of_floor);
}

}  // namespace hollowrun::nav
