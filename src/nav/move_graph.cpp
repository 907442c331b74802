#include "hollowrun/nav/move_graph.hpp"

#include <algorithm>
#include <numeric>

#include "survey.hpp"

namespace hollowrun::nav {
namespace {

int ticks_to_cover(int length, int speed) { return std::max(1, (length + speed / 2) / speed); }

void add_walks(std::vector<Edge>& edges, const Places& places, const physics::Tuning& tuning) {
  for (const Floor& floor : places.floors()) {
    const bool vine = places[floor.first].footing == Footing::vine;
    const int ticks = ticks_to_cover(kUnitsPerTile, vine ? tuning.climb_speed : tuning.run_speed);
    for (PlaceId place = floor.first; place < floor.last; ++place) {
      edges.push_back({.from = place, .to = place + 1, .ticks = ticks});
      edges.push_back({.from = place + 1, .to = place, .ticks = ticks});
    }
  }
}

void add_flights(std::vector<Edge>& edges, const Places& places, const physics::Tuning& tuning,
                 const physics::Layout& layout) {
  for (PlaceId place = 0; place < places.size(); ++place) {
    const TilePos at = places[place].tile();
    for_each_tile(TileRect{at.x, at.y, 1, 1}.grown(1), [&](TilePos to) {
      const bool clear = to != at && places.in_tile(to) != kNowhere &&
                         places.in_tile({to.x, at.y}) != kNowhere &&
                         places.in_tile({at.x, to.y}) != kNowhere;
      if (!clear) return;
      const TileRect swept{std::min(at.x, to.x), std::min(at.y, to.y), magnitude(to.x - at.x) + 1,
                           magnitude(to.y - at.y) + 1};
      edges.push_back({.from = place,
                       .to = places.in_tile(to),
                       .ticks = flight_ticks(to - at, tuning),
                       .needs_open = doors_touching(box_of(swept), layout)});
    });
  }
}

}  // namespace

int flight_ticks(TilePos gap, const physics::Tuning& tuning) {
  const int steps = std::max(magnitude(gap.x), magnitude(gap.y));
  // A diagonal takes no longer, but costing it a tick more keeps flights straight.
  const int diagonals = std::min(magnitude(gap.x), magnitude(gap.y));
  return steps * ticks_to_cover(kUnitsPerTile, tuning.air_speed) + diagonals;
}

MoveGraph::MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning)
    : tuning_(tuning), places_(layout, tuning), first_edge_(places_.size() + 1) {
  std::vector<Edge> found;
  if (tuning.flies) {
    add_flights(found, places_, tuning, layout);
  } else {
    if (tuning.jump_speed > 0) found = survey_leaps(places_, tuning, layout);
    add_walks(found, places_, tuning);
  }

  for (const Edge& edge : found) ++first_edge_[edge.from + 1];
  std::partial_sum(first_edge_.begin(), first_edge_.end(), first_edge_.begin());
  std::vector<EdgeId> next = first_edge_;
  edges_.resize(found.size());
  for (const Edge& edge : found) edges_[next[edge.from]++] = edge;
}

}  // namespace hollowrun::nav
