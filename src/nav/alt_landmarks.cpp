#include "hollowrun/nav/alt_landmarks.hpp"

#include "hollowrun/core/bucket_queue.hpp"
#include "hollowrun/core/sparse_rows.hpp"
#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kUnreachedTicks = 1 << 28;

struct Arc {
  PlaceId to = kNowhere;
  int ticks = 0;
};

/// The graph's edges, either way round.
SparseRows<Arc> arcs_of(const MoveGraph& graph, PlaceId Edge::*start, PlaceId Edge::*end) {
  const auto list_arcs = [&](auto add) {
    for (PlaceId place = 0; place < graph.places().size(); ++place) {
      graph.for_each_edge_from(place, [&](EdgeId /*id*/, const Edge& edge) {
        add(edge.*start, {edge.*end, reluctant_ticks(edge)});
      });
    }
  };
  return {graph.places().size(), list_arcs};
}

/// Dial's algorithm: Dijkstra's with buckets, which is several times quicker over a whole level.
std::vector<int> ticks_from(PlaceId site, const SparseRows<Arc>& arcs) {
  std::vector<int> ticks(arcs.row_count(), kUnreachedTicks);
  BucketQueue<Arc> queue;
  ticks[site] = 0;
  queue.push(0, {site, 0});
  while (!queue.empty()) {
    const auto [place, so_far] = queue.pop();
    if (so_far > ticks[place]) continue;
    for (const Arc& arc : arcs[place]) {
      const int total = so_far + arc.ticks;
      if (total >= ticks[arc.to]) continue;
      ticks[arc.to] = total;
      queue.push(total, {arc.to, total});
      __builtin_prefetch(arcs[arc.to].data());  // The front is scattered over the whole level.
    }
  }
  return ticks;
}

}  // namespace

AltLandmarks::AltLandmarks(const MoveGraph& graph) : readings_(graph.places().size()) {
  if (readings_.empty()) return;
  const SparseRows<Arc> onward = arcs_of(graph, &Edge::from, &Edge::to);
  const SparseRows<Arc> backward = arcs_of(graph, &Edge::to, &Edge::from);
  // Each landmark goes as far as it can from the middle and from the others.
  std::vector<int> from_nearest = ticks_from(graph.places().size() / 2, onward);
  for (int landmark = 0; landmark < kCount; ++landmark) {
    const auto farthest = std::ranges::max_element(
        from_nearest, {}, [](int ticks) { return ticks == kUnreachedTicks ? -1 : ticks; });
    const auto site = static_cast<PlaceId>(farthest - from_nearest.begin());
    const std::vector<int> from = ticks_from(site, onward);
    const std::vector<int> to = ticks_from(site, backward);
    for (PlaceId place = 0; place < graph.places().size(); ++place) {
      readings_[place][landmark] = from[place];
      readings_[place][kCount + landmark] = -to[place];
      from_nearest[place] = std::min(from_nearest[place], from[place]);
    }
  }
}

}  // namespace hollowrun::nav
