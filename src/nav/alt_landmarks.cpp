#include "hollowrun/nav/alt_landmarks.hpp"

#include <numeric>

#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::nav {
namespace {

constexpr int kUnreachedTicks = 1 << 28;

/// The graph's edges in rows, either way round.
class Links {
 public:
  Links(const MoveGraph& graph, PlaceId Edge::*start, PlaceId Edge::*end)
      : first_(graph.places().size() + 1), links_(graph.edges().size()) {
    for (const Edge& edge : graph.edges()) ++first_[edge.*start];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    for (const Edge& edge : graph.edges()) {
      links_[--first_[edge.*start]] = {edge.*end, reluctant_ticks(edge)};
    }
  }

  std::vector<int> ticks_from(PlaceId site) const {
    std::vector<int> ticks(first_.size() - 1, kUnreachedTicks);
    Frontier frontier;
    frontier.restart(static_cast<int>(ticks.size()));
    frontier.open(site, 0, kNowhere);
    for (PlaceId at = frontier.close_next(); at != Frontier::kNone; at = frontier.close_next()) {
      ticks[at] = frontier.cost(at);
      for (int index = first_[at]; index < first_[at + 1]; ++index) {
        const int total = ticks[at] + links_[index].ticks;
        if (frontier.improves(links_[index].to, total)) {
          frontier.open(links_[index].to, total, kNowhere);
        }
      }
    }
    return ticks;
  }

 private:
  struct Link {
    PlaceId to = kNowhere;
    int ticks = 0;
  };

  std::vector<int> first_;
  std::vector<Link> links_;
};

}  // namespace

AltLandmarks::AltLandmarks(const MoveGraph& graph) : readings_(graph.places().size()) {
  if (readings_.empty()) return;
  const Links onward(graph, &Edge::from, &Edge::to);
  const Links backward(graph, &Edge::to, &Edge::from);
  // Each landmark goes as far as it can from the middle and from the others.
  std::vector<int> from_nearest = onward.ticks_from(graph.places().size() / 2);
  for (int landmark = 0; landmark < kCount; ++landmark) {
    const auto farthest = std::ranges::max_element(
        from_nearest, {}, [](int ticks) { return ticks == kUnreachedTicks ? -1 : ticks; });
    const auto site = static_cast<PlaceId>(farthest - from_nearest.begin());
    const std::vector<int> from = onward.ticks_from(site);
    const std::vector<int> to = backward.ticks_from(site);
    for (PlaceId place = 0; place < graph.places().size(); ++place) {
      readings_[place][landmark] = from[place];
      readings_[place][kCount + landmark] = -to[place];
      from_nearest[place] = std::min(from_nearest[place], from[place]);
    }
  }
}

}  // namespace hollowrun::nav
