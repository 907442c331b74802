#include <algorithm>

#include "hollowrun/nav/areas.hpp"

namespace hollowrun::nav {
namespace {

/// Tarjan's algorithm, with its own stack: a large level is too deep for recursion.
class ComponentFinder {
 public:
  ComponentFinder(const MoveGraph& graph, const std::function<bool(const Edge&)>& usable)
      : graph_(graph),
        usable_(usable),
        order_(graph.places().size(), kNowhere),
        result_{std::vector<int>(graph.places().size(), kNowhere), {}} {}

  Components run() {
    for (PlaceId root = 0; root < graph_.places().size(); ++root) {
      if (order_[root] == kNowhere) enter(root);
      while (!path_.empty()) advance();
    }
    return std::move(result_);
  }

 private:
  struct Visit {
    PlaceId place;
    std::span<const Edge> untried;
    int earliest;
  };

  void enter(PlaceId place) {
    order_[place] = visited_++;
    unassigned_.push_back(place);
    path_.push_back({place, graph_.edges_from(place), order_[place]});
  }

  void advance() {
    Visit& visit = path_.back();
    if (visit.untried.empty()) return leave();
    const Edge& edge = visit.untried.front();
    visit.untried = visit.untried.subspan(1);
    if (result_.of_place[edge.to] != kNowhere || !usable_(edge)) return;
    if (order_[edge.to] == kNowhere) return enter(edge.to);
    visit.earliest = std::min(visit.earliest, order_[edge.to]);
  }

  void leave() {
    const Visit visit = path_.back();
    path_.pop_back();
    if (visit.earliest < order_[visit.place]) {
      path_.back().earliest = std::min(path_.back().earliest, visit.earliest);
      return;
    }
    const int component = static_cast<int>(result_.sizes.size());
    result_.sizes.push_back(0);
    while (result_.of_place[visit.place] == kNowhere) {
      result_.of_place[unassigned_.back()] = component;
      unassigned_.pop_back();
      ++result_.sizes.back();
    }
  }

  const MoveGraph& graph_;
  const std::function<bool(const Edge&)>& usable_;
  std::vector<int> order_;
  Components result_;
  std::vector<Visit> path_;
  std::vector<PlaceId> unassigned_;
  int visited_ = 0;
};

}  // namespace

Components strong_components(const MoveGraph& graph,
                             const std::function<bool(const Edge&)>& usable) {
  return ComponentFinder(graph, usable).run();
}

Components strong_components(const MoveGraph& graph, Permit permit) {
  return strong_components(graph, [permit](const Edge& edge) { return permit.allows(edge); });
}

}  // namespace hollowrun::nav
