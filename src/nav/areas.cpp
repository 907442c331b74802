#include "hollowrun/nav/areas.hpp"

#include <algorithm>
#include <utility>

namespace hollowrun::nav {
namespace {

/// The edges between floors, with floors for areas. Whoever is on a floor can reach all of it.
SparseRows<Crossing> floor_graph(const MoveGraph& graph, bool nimbly = true) {
  const Places& places = graph.places();
  const auto list_crossings = [&](auto add) {
    const auto cross = [&](const Edge& edge, PlaceId from, PlaceId to) {
      const FloorId start = places[from].floor;
      const FloorId end = places[to].floor;
      if (start != end) add(start, {start, end, edge.needs_open, edge.needs_shut, edge.easy});
    };
    for (const Edge& leap : graph.leaps()) {
      if (nimbly || !leap.needs_nimbleness()) cross(leap, leap.from, leap.to);
    }
    if (!graph.tuning().flies) return;
    // Where two runs of open air touch, one of them starts.
    for (const Floor& run : places.floors()) {
      graph.for_each_edge_from(run.first, [&](EdgeId /*id*/, const Edge& flight) {
        cross(flight, flight.from, flight.to);
        cross(flight, flight.to, flight.from);
      });
    }
  };
  return {static_cast<int>(places.floors().size()), list_crossings};
}

struct FloorGroups {
  std::vector<int> of_floor;
  int count = 0;
};

/// Tarjan's algorithm for strong components, with its own stack: a large level is too deep for
/// recursion.
template <typename Usable>
class Tarjan {
 public:
  Tarjan(const SparseRows<Crossing>& floors, Usable usable)
      : floors_(floors), usable_(usable), order_(floors.row_count(), kNowhere), groups_{order_} {}

  FloorGroups run() {
    for (FloorId root = 0; root < floors_.row_count(); ++root) {
      if (order_[root] == kNowhere) enter(root);
      while (!path_.empty()) advance();
    }
    return std::move(groups_);
  }

 private:
  struct Visit {
    FloorId floor;
    int earliest;
    std::span<const Crossing> untried;
  };

  void enter(FloorId floor) {
    order_[floor] = visited_++;
    unassigned_.push_back(floor);
    path_.push_back({floor, order_[floor], floors_[floor]});
  }

  void advance() {
    Visit& visit = path_.back();
    if (visit.untried.empty()) return leave();
    const Crossing& way = visit.untried.front();
    visit.untried = visit.untried.subspan(1);
    if (groups_.of_floor[way.to] != kNowhere || !usable_(way)) return;
    if (order_[way.to] == kNowhere) return enter(way.to);
    visit.earliest = std::min(visit.earliest, order_[way.to]);
  }

  void leave() {
    const Visit visit = path_.back();
    path_.pop_back();
    if (visit.earliest < order_[visit.floor]) {
      path_.back().earliest = std::min(path_.back().earliest, visit.earliest);
      return;
    }
    while (groups_.of_floor[visit.floor] == kNowhere) {
      groups_.of_floor[unassigned_.back()] = groups_.count;
      unassigned_.pop_back();
    }
    ++groups_.count;
  }

  const SparseRows<Crossing>& floors_;
  Usable usable_;
  std::vector<int> order_;
  FloorGroups groups_;
  std::vector<Visit> path_;
  std::vector<FloorId> unassigned_;
  int visited_ = 0;
};

}  // namespace

Components strong_components(const MoveGraph& graph, Permit permit) {
  const auto allowed = [permit](const Crossing& way) { return permit.allows(way); };
  const FloorGroups groups = Tarjan(floor_graph(graph, false), allowed).run();
  Components components{.sizes = std::vector<int>(groups.count)};
  for (PlaceId place = 0; place < graph.places().size(); ++place) {
    components.of_place.push_back(groups.of_floor[graph.places()[place].floor]);
    ++components.sizes[components.of_place.back()];
  }
  return components;
}

void spread(AreaSet& areas, const std::vector<Crossing>& crossings, Permit permit) {
  std::vector<AreaId> pending;
  for (AreaId area = 0; area < std::ssize(areas); ++area) {
    if (areas[area] != 0) pending.push_back(area);
  }
  while (!pending.empty()) {
    const AreaId area = pending.back();
    pending.pop_back();
    for (auto way = std::ranges::lower_bound(crossings, area, {}, &Crossing::from);
         way != crossings.end() && way->from == area; ++way) {
      if (permit.allows(*way) && std::exchange(areas[way->to], 1) == 0) pending.push_back(way->to);
    }
  }
}

Areas::Areas(const MoveGraph& graph) : places_(&graph.places()) {
  const SparseRows<Crossing> floors = floor_graph(graph);
  const auto is_free = [](const Crossing& way) {
    return way.easy && (way.needs_open | way.needs_shut) == 0;
  };
  FloorGroups groups = Tarjan(floors, is_free).run();
  of_floor_ = std::move(groups.of_floor);
  crossings_ = {groups.count, between_areas(floors.items()), &Crossing::from};
}

std::vector<Crossing> Areas::between_areas(const std::vector<Crossing>& between_floors) const {
  std::vector<Crossing> crossings;
  for (Crossing way : between_floors) {
    way.from = of_floor_[way.from];
    way.to = of_floor_[way.to];
    if (way.from != way.to) crossings.push_back(way);
  }
  std::sort(crossings.begin(), crossings.end());
  crossings.erase(std::unique(crossings.begin(), crossings.end()), crossings.end());
  return crossings;
}

std::vector<Crossing> Areas::crossings_in(const MoveGraph& graph) const {
  return between_areas(floor_graph(graph).items());
}

AreaSet Areas::reachable(PlaceId from, Permit permit) const {
  AreaSet areas(size());
  areas[of(from)] = 1;
  spread(areas, crossings(), permit);
  return areas;
}

}  // namespace hollowrun::nav
