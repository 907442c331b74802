#include <algorithm>
#include <array>

#include "evidence.hpp"
#include "hollowrun/nav/audition.hpp"

namespace hollowrun::proof {
namespace {

using nav::Move;

constexpr int kSearchAcrossTiles = 9;
constexpr int kSearchUprightTiles = 20;
constexpr int kFarAim = tiles(9);
constexpr int kWidestFeatSwerve = tiles(7);  // Outside the box round its two ends.
constexpr int kKickAcrossTiles = 4;
constexpr int kLongestKickTiles = 60;
constexpr int kGlideAcrossTiles = 30;
constexpr int kRopeAcrossTiles = 10;
constexpr int kRopeUprightTiles = 7;

std::vector<nav::PlaceId> places_within(TileRect area, const nav::Places& places) {
  std::vector<nav::PlaceId> found;
  for_each_tile(area, [&](TilePos at) {
    if (places.in_tile(at) != nav::kNowhere) found.push_back(places.in_tile(at));
  });
  return found;
}

std::vector<nav::PlaceId> places_around(const Box& prize, int across, int up, int down,
                                        const nav::Places& places, const physics::Layout& layout) {
  const TileRect under = tiles_under(prize);
  const TileRect area{under.x - across, under.y - up, under.width + 2 * across,
                      under.height + up + down};
  std::vector<nav::PlaceId> found = places_within(area, places);
  for (int mover = 0; mover < std::ssize(layout.movers()); ++mover) {
    if (box_of(track_of(layout.movers()[mover])).overlaps(box_of(area))) {
      found.push_back(places.on_mover(mover));
    }
  }
  std::ranges::sort(found, {}, [&](nav::PlaceId place) {
    return std::pair(squared_length(places[place].feet - prize.centre()), place);
  });
  return found;
}

/// The middle of a spring or an updraught in the air under the prize.
std::optional<int> lift_under(const Box& prize, const physics::Layout& layout) {
  for (const int aside : {0, -1, 1, -2, 2}) {
    for (TilePos at = tile_of(prize.centre()) + TilePos{aside, 0}; !is_rock(layout.square(at).tile);
         ++at.y) {
      const level::Tile tile = layout.square(at).tile;
      if (is_bouncy(tile) || tile == level::Tile::updraught) return centre_of(at).x;
    }
  }
  return std::nullopt;
}

std::vector<Move> moves_toward(const Box& prize, nav::PlaceId from, const nav::MoveGraph& graph,
                               const physics::Layout& layout) {
  const int x = graph.places()[from].feet.x;
  const int prize_x = prize.centre().x;
  const std::int8_t direction = prize_x < x ? -1 : 1;
  const int head_in_prize = prize.centre().y + graph.tuning().height;
  std::vector<Move> moves;
  const auto add = [&](Move::Launch launch, Move::Turn turn, int via_x, int aim_x) {
    moves.push_back({.launch = launch,
                     .turn = turn,
                     .direction = direction,
                     .jump_ticks = Move::kFullJumpTicks,
                     .via_x = via_x,
                     .turn_y = head_in_prize,
                     .aim_x = aim_x});
  };
  for (const int aim_x : {prize_x, 2 * prize_x - x, x + direction * kFarAim}) {
    add(Move::Launch::jump, Move::Turn::at_once, x, aim_x);
    add(Move::Launch::stride, Move::Turn::at_once, x, aim_x);
  }
  add(Move::Launch::jump, Move::Turn::above, prize_x, x);
  add(Move::Launch::drop, Move::Turn::at_once, x, prize_x);
  add(Move::Launch::run_up, Move::Turn::at_once, x + direction * tiles(0.6),
      x + direction * kFarAim);
  if (const std::optional<int> lift_x = lift_under(prize, layout)) {
    add(Move::Launch::stride, Move::Turn::lifted, *lift_x, x);
    add(Move::Launch::jump, Move::Turn::lifted, *lift_x, x);
  }
  for (const nav::Edge& leap : graph.leaps_from(from)) moves.push_back(leap.move);
  return moves;
}

/// Tries moves for one prize, until one is found that will do.
class Fetch {
 public:
  Fetch(const Box& prize, const nav::MoveGraph& graph, const physics::Layout& layout,
        const std::function<bool(nav::PlaceId)>& may_start_at,
        const std::function<bool(const nav::Edge&)>& found)
      : prize_(prize), graph_(graph), layout_(layout), may_start_at_(may_start_at), found_(found) {}

  bool by_standing() const {
    TileRect beside = tiles_under(prize_);
    beside.height += 2;
    return std::ranges::any_of(places_within(beside, places_), [&](nav::PlaceId place) {
      return box_at(places_[place].feet, tuning_).overlaps(prize_) && may_start_at_(place) &&
             found_({.from = place, .to = place});
    });
  }

  bool by_jumping(int across, int up, int down) const {
    return from_around(prize_, across, up, down, [&](nav::PlaceId place) {
      return std::ranges::any_of(moves_toward(prize_, place, graph_, layout_),
                                 [&](const Move& move) { return takes_it(place, move); });
    });
  }

  /// On the line of one of the graph's own feats, which may start far away.
  bool in_passing() const {
    return std::ranges::any_of(graph_.leaps(), [&](const nav::Edge& leap) {
      if (!is_feat(leap)) return false;
      const Box ends =
          box_at(places_[leap.from].feet, tuning_).joined(box_at(places_[leap.to].feet, tuning_));
      return ends.grown(kWidestFeatSwerve).overlaps(prize_) && may_start_at_(leap.from) &&
             takes_it(leap.from, leap.move);
    });
  }

  /// Through the low gap that it is in, or there and back.
  bool by_sliding() const {
    if (!tuning_.moves.slide) return false;
    for (const std::int8_t direction : {-1, 1}) {
      TilePos mouth = tile_of_feet({prize_.centre().x, prize_.bottom});
      while (!is_solid(layout_.square(mouth).tile) &&
             is_rock(layout_.square(mouth + TilePos{0, -1}).tile))
        mouth.x -= direction;
      const nav::PlaceId from = places_.in_tile(mouth);
      if (from == nav::kNowhere || box_of(mouth).overlaps(prize_) || !may_start_at_(from)) continue;
      for (const Move::Turn turn : {Move::Turn::at_once, Move::Turn::back}) {
        if (takes_it(from, {.launch = Move::Launch::stride,
                            .turn = turn,
                            .direction = direction,
                            .slides = true,
                            .via_x = prize_.centre().x,
                            .aim_x = prize_.centre().x}))
          return true;
      }
    }
    return false;
  }

  bool by_kicking() const {
    if (!tuning_.moves.kick) return false;
    const TilePos at = tile_of(prize_.centre());
    int depth = 1;
    while (depth < kLongestKickTiles && !is_rock(layout_.square({at.x, at.y + depth}).tile))
      ++depth;
    return from_around(prize_, kKickAcrossTiles, 0, depth, [&](nav::PlaceId place) {
      Move move{.launch = Move::Launch::jump,
                .turn = Move::Turn::above,
                .jump_ticks = Move::kFullJumpTicks,
                .kicks = true,
                .turn_y = prize_.bottom + tuning_.height / 2};
      for (const std::int8_t first_wall : {-1, 1}) {
        move.direction = first_wall;
        for (const int aim_x : {prize_.centre().x, places_[place].feet.x}) {
          move.aim_x = aim_x;
          if (takes_it(place, move)) return true;
        }
      }
      return false;
    });
  }

  bool by_gliding() const {
    if (!tuning_.moves.glide) return false;
    return from_around(prize_, kGlideAcrossTiles, kSearchUprightTiles, 4, [&](nav::PlaceId place) {
      const int x = places_[place].feet.x;
      const std::int8_t direction = prize_.centre().x < x ? -1 : 1;
      const nav::Floor& floor = places_.floor_of(place);
      if (place != (direction < 0 ? floor.first : floor.last)) return false;
      // It drops on to the prize, or glides on through it.
      return std::ranges::any_of(std::array{0, kFarAim}, [&](int beyond) {
        return takes_it(place, {.launch = Move::Launch::jump,
                                .direction = direction,
                                .jump_ticks = Move::kFullJumpTicks,
                                .glides = true,
                                .turn_y = prize_.bottom,
                                .aim_x = prize_.centre().x + direction * beyond});
      });
    });
  }

  bool by_swinging() const {
    const TilePos at = tile_of(prize_.centre());
    bool taken = false;
    for_each_tile({at.x - kRopeAcrossTiles, at.y - kRopeUprightTiles, 2 * kRopeAcrossTiles + 1,
                   2 * kRopeUprightTiles + 1},
                  [&](TilePos tip) {
                    const auto is_rope = [&](int y) {
                      return layout_.square({tip.x, y}).tile == level::Tile::rope;
                    };
                    taken = taken || (is_rope(tip.y) && !is_rope(tip.y + 1) && by_swinging_on(tip));
                  });
    return taken;
  }

 private:
  bool by_swinging_on(TilePos tip) const {
    return from_around(box_of(tip), kRopeUprightTiles, 4, 4, [&](nav::PlaceId place) {
      const std::int8_t direction = centre_of(tip).x < places_[place].feet.x ? -1 : 1;
      return std::ranges::any_of(std::array{0, kFarAim}, [&](int beyond) {
        return takes_it(place, {.launch = Move::Launch::jump,
                                .direction = direction,
                                .jump_ticks = Move::kFullJumpTicks,
                                .aim_x = prize_.centre().x + direction * beyond});
      });
    });
  }

  template <typename Try>
  bool from_around(const Box& box, int across, int up, int down, Try try_from) const {
    return std::ranges::any_of(places_around(box, across, up, down, places_, layout_),
                               [&](nav::PlaceId place) {
                                 return !is_under_water(places_[place], layout_) &&
                                        may_start_at_(place) && try_from(place);
                               });
  }

  bool takes_it(nav::PlaceId from, const Move& move) const {
    const nav::Attempt attempt{.from = from, .move = move, .prize = prize_};
    const std::optional<nav::Edge> edge = nav::Audition(attempt, places_, tuning_, layout_).edge();
    return edge && found_(*edge);
  }

  const Box& prize_;
  const nav::MoveGraph& graph_;
  const nav::Places& places_ = graph_.places();
  const physics::Tuning& tuning_ = graph_.tuning();
  const physics::Layout& layout_;
  const std::function<bool(nav::PlaceId)>& may_start_at_;
  const std::function<bool(const nav::Edge&)>& found_;
};

}  // namespace

bool find_pickups(const Box& prize, const nav::MoveGraph& graph, const physics::Layout& layout,
                  const std::function<bool(nav::PlaceId)>& may_start_at,
                  const std::function<bool(const nav::Edge&)>& found) {
  const Fetch fetch(prize, graph, layout, may_start_at, found);
  // Most prizes are a plain jump from just below; only the rest need the wider searches.
  return fetch.by_standing() || fetch.by_sliding() || fetch.by_jumping(3, 0, 5) ||
         fetch.in_passing() ||
         fetch.by_jumping(kSearchAcrossTiles, kSearchUprightTiles, kSearchUprightTiles) ||
         fetch.by_kicking() || fetch.by_swinging() || fetch.by_gliding();
}

}  // namespace hollowrun::proof
