#include "hollowrun/nav/areas.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hollowrun::nav {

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

Areas::Areas(const MoveGraph& graph) {
  Components groups = strong_components(graph, [](const Edge& edge) {
    return edge.easy && (edge.needs_open | edge.needs_shut) == 0;
  });
  of_place_ = std::move(groups.of_place);
  first_member_.resize(groups.sizes.size() + 1);
  std::partial_sum(groups.sizes.begin(), groups.sizes.end(), first_member_.begin() + 1);
  members_.resize(of_place_.size());
  std::vector<int> next = first_member_;
  for (PlaceId place = 0; place < std::ssize(members_); ++place) {
    members_[next[of(place)]++] = place;
  }
  crossings_ = crossings_in(graph);
}

std::vector<Crossing> Areas::crossings_in(const MoveGraph& graph) const {
  std::vector<Crossing> crossings;
  for (const Edge& edge : graph.edges()) {
    if (of(edge.from) == of(edge.to)) continue;
    crossings.push_back({of(edge.from), of(edge.to), edge.needs_open, edge.needs_shut, edge.easy});
  }
  std::sort(crossings.begin(), crossings.end());
  return crossings;
}

AreaSet Areas::reachable(PlaceId from, Permit permit) const {
  AreaSet areas(size());
  areas[of(from)] = 1;
  spread(areas, crossings_, permit);
  return areas;
}

}  // namespace hollowrun::nav
