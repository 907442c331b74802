#include "hollowrun/nav/places.hpp"

#include <algorithm>
#include <optional>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::nav {
namespace {

using level::Tile;
using physics::Stance;

constexpr int kSameGroundTolerance = tiles(0.62);
constexpr int kLongestWalkTicks = 90;
constexpr int kDropSearchTiles = 12;
constexpr int kNearSearchTiles = 4;

physics::Terrain still_terrain(const physics::Layout& layout, level::DoorSet open_doors) {
  return {.layout = &layout, .open_doors = open_doors, .clockwork_runs = false};
}

bool in_trap_lane(Vec feet, const physics::Tuning& tuning, const physics::Layout& layout) {
  const TilePos at = tile_of_feet(feet);
  return layout.square(at).near_clockwork &&
         std::ranges::any_of(layout.clockwork_near(at).traps, [&](int trap) {
           return box_of(lane_of(layout.traps()[trap])).overlaps(box_at(feet, tuning));
         });
}

bool can_wait_at(Vec feet, const physics::Tuning& tuning, const physics::Terrain& terrain) {
  return !overlaps_rock(box_at(feet, tuning), terrain) &&
         harm_at(feet, tuning, terrain) == physics::Harm::none &&
         !in_trap_lane(feet, tuning, *terrain.layout);
}

std::optional<Place> standing_place(TilePos at, const physics::Tuning& tuning,
                                    const physics::Layout& layout) {
  const Tile tile = layout.square(at).tile;
  if (is_solid(tile) || layout.square(at).wet) return std::nullopt;
  const physics::Layout::Square below = layout.square({at.x, at.y + 1});
  const bool supported = is_slope(tile) || is_solid(below.tile) || is_one_way(below.tile);
  if ((!supported && below.door == 0) || is_bouncy(tile) || tile == Tile::updraught) {
    return std::nullopt;
  }
  const physics::Terrain terrain = still_terrain(layout, supported ? level::kEveryDoor : 0);
  const physics::Body body = body_in(at, tuning, terrain);
  if (body.stance != Stance::grounded || !can_wait_at(body.feet, tuning, terrain)) {
    return std::nullopt;
  }
  if (supported) return Place{body.feet};
  return Place{body.feet, kNowhere, Footing::door_top, level::door_bit(below.door - 1)};
}

bool by_a_door(const Place& place, const physics::Layout& layout) {
  const TilePos at = place.tile();
  if (place.footing == Footing::door_top) return true;
  return layout.square(at).near_door &&
         doors_touching(box_of(TileRect{at.x, at.y - 1, 1, 2}), layout) != 0;
}

bool can_walk(Vec from, Vec to, const physics::Tuning& tuning, const physics::Layout& layout) {
  // Nothing can lie between two level places with no slope in either tile.
  const auto is_flat = [&](Vec feet) { return !is_slope(layout.square(tile_of_feet(feet)).tile); };
  if (from.y == to.y && is_flat(from) && is_flat(to)) return true;
  const physics::Terrain terrain = still_terrain(layout, 0);
  physics::Tuning upright = tuning;  // Down is held against updraughts.
  upright.moves = {};
  const int way = sign(to.x - from.x);
  physics::Body body{
      .feet = from, .velocity = {way * tuning.run_speed, 0}, .stance = Stance::grounded};
  const auto is_there = [&] { return (body.feet.x - to.x) * way >= 0; };
  for (int tick = 0; tick < kLongestWalkTicks && !is_there(); ++tick) {
    const physics::Motion motion = step(body, physics::Buttons::toward(way, 1), upright, terrain);
    if (body.stance != Stance::grounded) return false;
    if (motion.wall_speed > 0) break;
  }
  return is_there() && magnitude(body.feet.y - to.y) < kSameGroundTolerance;
}

std::optional<Place> next_on_floor(const Place& place, const physics::Tuning& tuning,
                                   const physics::Layout& layout) {
  // Floors end at doors, so that passing one is an edge that says which door it needs.
  if (by_a_door(place, layout)) return std::nullopt;
  for (const int rise : {0, -1, 1}) {
    const auto next = standing_place(place.tile() + TilePos{1, rise}, tuning, layout);
    if (!next || by_a_door(*next, layout) || !can_walk(place.feet, next->feet, tuning, layout))
      continue;
    // Slopes that do not meet make a step, which may be passed only one way.
    const bool flat = place.feet.y == next->feet.y && place.feet.y % kUnitsPerTile == 0;
    if (flat || can_walk(next->feet, place.feet, tuning, layout)) return next;
  }
  return std::nullopt;
}

}  // namespace

Places::Places(const physics::Layout& layout, const physics::Tuning& tuning)
    : hangs_(tuning.haunt == physics::Haunt::roofs), half_width_(tuning.half_width) {
  if (tuning.flies) {
    open_air_.emplace(layout, tuning);
    add_runs_of_air();
    return;
  }
  tiles_ = TileSet(layout.bounds().width, layout.bounds().height);
  add_ground(layout, tuning);
  add_vines(layout, tuning);
  add_water(layout, tuning);
  by_rank_.resize(tiles_.count_ranks());
  for (PlaceId id = 0; id < size(); ++id) by_rank_[tiles_.rank(places_[id].tile())] = id;
  first_mover_ = size();
  for (const level::Mover& mover : layout.movers()) {
    const Box track = box_of(track_of(mover));
    add({track.centre() - Vec{0, kUnitsPerTile / 2}, kNowhere, Footing::mover}, true);
  }
}

int Places::size() const {
  if (!open_air_) return static_cast<int>(places_.size());
  return open_air().tiles().bounds().width * open_air().tiles().bounds().height;
}

Place Places::hovering(PlaceId id) const {
  const TilePos at = open_air().tiles().tile_numbered(id);
  return {open_air().feet_in(at), open_air().run_of(at), Footing::air};
}

void Places::add(Place place, bool starts_floor) {
  if (starts_floor) floors_.push_back({size(), size()});
  floors_.back().last = size();
  if (place.footing != Footing::mover) tiles_.insert(place.tile());
  place.floor = static_cast<FloorId>(floors_.size()) - 1;
  places_.push_back(place);
}

void Places::add_ground(const physics::Layout& layout, const physics::Tuning& tuning) {
  for (int x = 0; x < layout.bounds().width; ++x) {
    for (int y = 0; y < layout.bounds().height; ++y) {
      bool first = true;
      if (tiles_.contains({x, y})) continue;
      for (auto place = standing_place({x, y}, tuning, layout);
           place && !tiles_.contains(place->tile());
           place = next_on_floor(*place, tuning, layout)) {
        add(*place, first);
        first = false;
      }
    }
  }
}

void Places::add_vines(const physics::Layout& layout, const physics::Tuning& tuning) {
  const physics::Terrain terrain = still_terrain(layout, 0);
  for (int x = 0; x < layout.bounds().width; ++x) {
    bool on_vine = false;
    for (int y = 0; y < layout.bounds().height; ++y) {
      const bool holds = layout.square({x, y}).tile == Tile::vine && !layout.square({x, y}).wet &&
                         !tiles_.contains({x, y}) &&
                         can_wait_at(centre_of({x, y}), tuning, terrain);
      if (holds) add({centre_of({x, y}), kNowhere, Footing::vine}, !on_vine);
      on_vine = holds;
    }
  }
}

void Places::add_water(const physics::Layout& layout, const physics::Tuning& tuning) {
  const physics::Terrain terrain = still_terrain(layout, level::kEveryDoor);
  bool in_run = false;
  for_each_tile(layout.bounds(), [&](TilePos at) {
    if (!layout.square(at).wet) {
      in_run = false;
      return;
    }
    const Place place{floating_feet(at, tuning), kNowhere, Footing::water};
    const bool holds = (tuning.nimble || !is_under_water(place, layout)) &&
                       can_wait_at(place.feet, tuning, terrain) && !by_a_door(place, layout);
    if (holds) add(place, !in_run || at.x == 0);
    in_run = holds;
  });
}

void Places::add_runs_of_air() {
  for_each_tile(open_air().tiles().bounds(), [&](TilePos at) {
    const PlaceId id = in_tile(at);
    if (id == kNowhere) return;
    if (open_air().starts_run(at)) floors_.push_back({id, id});
    floors_.back().last = id;
  });
}

PlaceId Places::under(const physics::Body& body, level::DoorSet open_doors) const {
  if (open_air_) return in_tile(open_air_->tile_of_feet(body.feet));
  if (body.riding != physics::kNoMover) return on_mover(body.riding);
  const TilePos at = tile_of_feet(body.feet);
  if (body.stance == Stance::swimming) return in_tile(at);
  if (body.stance == Stance::climbing) {
    const PlaceId id = in_tile(at);
    return id == kNowhere || (places_[id].door_under & open_doors) != 0 ? kNowhere : id;
  }
  if (body.stance != Stance::grounded) return kNowhere;
  // The middle of the feet may hang over an edge, or be a row above a slope that a corner is on.
  for (const int x :
       {at.x, to_tile(body.feet.x - half_width_), to_tile(body.feet.x + half_width_ - 1)}) {
    for (const int y : {at.y, at.y + 1}) {
      const PlaceId id = in_tile({x, y});
      if (id != kNowhere && places_[id].footing != Footing::vine &&
          places_[id].footing != Footing::water && (places_[id].door_under & open_doors) == 0 &&
          (places_[id].door_under == 0 || places_[id].feet.y == body.feet.y) &&
          magnitude(places_[id].feet.y - body.feet.y) < kSameGroundTolerance) {
        return id;
      }
    }
  }
  return kNowhere;
}

PlaceId Places::near(Vec feet) const {
  const TilePos at = tile_of_feet(feet);
  if (const PlaceId here = in_tile(at); here != kNowhere) return here;
  for (int rise = 1; hangs_ && rise <= kDropSearchTiles; ++rise) {
    if (const PlaceId roof = in_tile(at - TilePos{0, rise}); roof != kNowhere) return roof;
  }
  PlaceId best = kNowhere;
  std::int64_t best_score = 0;
  const TileRect area{at.x - kNearSearchTiles, at.y - kNearSearchTiles, 2 * kNearSearchTiles + 1,
                      kNearSearchTiles + kDropSearchTiles};
  for_each_tile(area, [&](TilePos tile) {
    const PlaceId id = in_tile(tile);
    if (id == kNowhere) return;
    Vec offset = (*this)[id].feet - feet;
    offset.y = offset.y > 0 ? offset.y / 3 : offset.y * 2;  // Things fall.
    if (best == kNowhere || squared_length(offset) < best_score) {
      best = id;
      best_score = squared_length(offset);
    }
  });
  return best;
}

bool crumbles(const Place& place, const physics::Layout& layout) {
  return place.footing == Footing::ground &&
         layout.square(tile_of(place.feet)).tile == Tile::crumbling;
}

bool is_scooped_up(const Place& place, const physics::Tuning& tuning,
                   const physics::Layout& layout) {
  const bool stands = place.footing == Footing::ground || place.footing == Footing::door_top;
  if (!stands || !layout.square(place.tile()).near_clockwork) return false;
  return std::ranges::any_of(layout.clockwork_near(place.tile()).movers, [&](int index) {
    const level::Mover& mover = layout.movers()[index];
    const int reach = to_units(mover.width_tiles) / 2 + tuning.half_width;
    for (int tick = 0; tick < mover.timing.period_ticks && mover.travel.y != 0; ++tick) {
      const Vec deck = deck_at(mover, tick + 1);
      const bool rises_past = deck.y < place.feet.y && deck_at(mover, tick).y >= place.feet.y;
      if (rises_past && magnitude(deck.x - place.feet.x) < reach) return true;
    }
    return false;
  });
}

level::DoorSet doors_touching(const Box& box, const physics::Layout& layout) {
  level::DoorSet doors = 0;
  for_each_tile(tiles_under(box), [&](TilePos at) {
    if (const int door = layout.square(at).door; door != 0) doors |= level::door_bit(door - 1);
  });
  return doors;
}

}  // namespace hollowrun::nav
