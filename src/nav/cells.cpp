#include "hollowrun/nav/cells.hpp"

#include <numeric>

#include "cell_sweep.hpp"
#include "hollowrun/nav/components.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kUnreachedTicks = 1 << 28;

TilePos maze_block_of(const Place& place) {
  return {place.tile().x / level::kCellWidthTiles, place.tile().y / level::kCellHeightTiles};
}

PlaceId middle_place(std::span<const PlaceId> members, const Places& places) {
  std::int64_t x = 0;
  std::int64_t y = 0;
  for (const PlaceId place : members) {
    x += places[place].feet.x;
    y += places[place].feet.y;
  }
  const Vec middle{static_cast<int>(x / std::ssize(members)),
                   static_cast<int>(y / std::ssize(members))};
  return std::ranges::min(
      members, {}, [&](PlaceId place) { return squared_length(places[place].feet - middle); });
}

void keep_quickest(std::vector<Passage>& passages, int first, const Passage& passage) {
  const auto alike =
      std::find_if(passages.begin() + first, passages.end(), [&](const Passage& old) {
        return old.to == passage.to && old.needs_open == passage.needs_open &&
               old.needs_shut == passage.needs_shut && old.easy == passage.easy;
      });
  if (alike == passages.end()) {
    passages.push_back(passage);
  } else {
    alike->ticks = std::min(alike->ticks, passage.ticks);
  }
}

}  // namespace

Cells::Cells(const MoveGraph& graph) {
  group(graph);
  join(graph);
  place_beacons();
}

void Cells::group(const MoveGraph& graph) {
  const Places& places = graph.places();
  Components groups = strong_components(graph, [&](const Edge& edge) {
    return edge.easy && edge.needs_open == 0 && edge.needs_shut == 0 &&
           maze_block_of(places[edge.from]) == maze_block_of(places[edge.to]);
  });
  of_place_ = std::move(groups.of_place);
  first_member_.resize(groups.sizes.size() + 1);
  std::partial_sum(groups.sizes.begin(), groups.sizes.end(), first_member_.begin() + 1);
  members_.resize(places.size());
  std::vector<int> next = first_member_;
  for (PlaceId place = 0; place < places.size(); ++place) members_[next[of(place)]++] = place;
}

void Cells::join(const MoveGraph& graph) {
  const int count = static_cast<int>(first_member_.size()) - 1;
  std::vector<int> from_middle(graph.places().size());
  for (CellId cell = 0; cell < count; ++cell) {
    const auto inside = [&](const Edge& edge) {
      return of(edge.to) == cell ? edge.ticks : Sweep::kBarred;
    };
    Sweep(graph, middle_place(places_in(cell), graph.places()))
        .run(inside, [&](PlaceId place, int ticks) {
          from_middle[place] = ticks;
          return false;
        });
  }
  first_passage_.push_back(0);
  for (CellId cell = 0; cell < count; ++cell) {
    for (const PlaceId place : places_in(cell)) {
      for (const Edge& edge : graph.edges_from(place)) {
        if (of(edge.to) == cell) continue;
        keep_quickest(passages_, first_passage_.back(),
                      {of(edge.to), from_middle[place] + edge.ticks + from_middle[edge.to],
                       edge.needs_open, edge.needs_shut, edge.easy});
      }
    }
    first_passage_.push_back(static_cast<int>(passages_.size()));
  }
}

void Cells::place_beacons() {
  from_beacons_.resize(size());
  if (size() == 0) return;
  std::vector<int> from_nearest(size(), kUnreachedTicks);
  Frontier frontier;
  CellId beacon = of(static_cast<PlaceId>(of_place_.size()) / 2);
  for (int index = 0; index < kBeacons; ++index) {
    sweep_cells(
        *this, beacon, {level::kEveryDoor}, frontier, [](CellId) { return 0; },
        [](CellId) { return false; });
    int farthest = -1;
    for (CellId cell = 0; cell < size(); ++cell) {
      const int ticks = frontier.reached(cell) ? frontier.cost(cell) : kUnreachedTicks;
      from_beacons_[cell][index] = ticks;
      from_nearest[cell] = std::min(from_nearest[cell], ticks);
      if (from_nearest[cell] != kUnreachedTicks && from_nearest[cell] > farthest) {
        farthest = from_nearest[cell];
        beacon = cell;
      }
    }
  }
}

int Cells::least_ticks(CellId from, CellId to) const {
  int least = 0;
  for (int index = 0; index < kBeacons; ++index) {
    least = std::max(least, from_beacons_[to][index] - from_beacons_[from][index]);
  }
  return least;
}

}  // namespace hollowrun::nav
