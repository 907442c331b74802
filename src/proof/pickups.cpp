#include <algorithm>

#include "evidence.hpp"
#include "hollowrun/nav/audition.hpp"

namespace hollowrun::proof {
namespace {

using nav::Move;

constexpr int kSearchAcrossTiles = 9;
constexpr int kSearchUprightTiles = 20;
constexpr int kFarAim = tiles(9);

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

}  // namespace

bool find_pickups(const Box& prize, const nav::MoveGraph& graph, const physics::Layout& layout,
                  const std::function<bool(nav::PlaceId)>& may_start_at,
                  const std::function<bool(const nav::Edge&)>& found) {
  const nav::Places& places = graph.places();
  TileRect beside = tiles_under(prize);
  beside.height += 2;
  for (const nav::PlaceId place : places_within(beside, places)) {
    if (box_at(places[place].feet, graph.tuning()).overlaps(prize) && may_start_at(place) &&
        found({.from = place, .to = place})) {
      return true;
    }
  }
  const auto try_from = [&](nav::PlaceId place) {
    return may_start_at(place) &&
           std::ranges::any_of(moves_toward(prize, place, graph, layout), [&](const Move& move) {
             const nav::Attempt attempt{.from = place, .move = move, .prize = prize};
             const auto edge = nav::Audition(attempt, places, graph.tuning(), layout).edge();
             return edge && found(*edge);
           });
  };
  // Most prizes are a plain jump from just below; only the rest need the wide search.
  return std::ranges::any_of(places_around(prize, 3, 0, 5, places, layout), try_from) ||
         std::ranges::any_of(places_around(prize, kSearchAcrossTiles, kSearchUprightTiles,
                                           kSearchUprightTiles, places, layout),
                             try_from);
}

}  // namespace hollowrun::proof
