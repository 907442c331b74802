#include "hollowrun/nav/router.hpp"

#include <algorithm>
#include <utility>

namespace hollowrun::nav {
namespace {

/// Overrating the way that is left by one part in this many makes the search press on instead of
/// trying each near tie. A route is then longer than the best by no more than that part.
constexpr int kHasteParts = 25;

/// The last search of areas on this thread.
Frontier& area_frontier() {
  thread_local Frontier frontier;
  return frontier;
}

}  // namespace

Router::Router(const physics::Layout& layout, const physics::Tuning& tuning)
    : Router(std::make_shared<const MoveGraph>(layout, tuning)) {}

Router::Router(std::shared_ptr<const MoveGraph> graph)
    : graph_(std::move(graph)), areas_(*graph_), extents_(areas_.size(), kNoBox) {
  for (const Floor& floor : places().floors()) {
    Box& extent = extents_[areas_.of(floor.first)];
    for (PlaceId place = floor.first; place <= floor.last; ++place) {
      extent = extent.joined(box_of(places()[place].tile()));
    }
  }
}

void Router::prepare() const {
  // With no leaps a route keeps to one floor, or to open air, where a straight line says enough.
  if (graph_->leaps().empty()) return;
  std::call_once(lazy_->measured, [&] { lazy_->landmarks.emplace(*graph_); });
}

int Router::least_ticks(PlaceId from, PlaceId to) const {
  if (lazy_->landmarks) return lazy_->landmarks->least_ticks(from, to);
  if (!graph_->tuning().flies) return 0;
  const TileSet& air = places().open_air().tiles();
  return graph_->flight_ticks(air.tile_numbered(to) - air.tile_numbered(from));
}

template <typename Stop>
bool Router::visit_areas(PlaceId from, Permit permit, Stop stop) const {
  Frontier& frontier = area_frontier();
  frontier.restart(areas_.size());
  frontier.open(areas_.of(from), 0, kNowhere);
  for (AreaId area = frontier.close_next(); area != Frontier::kNone; area = frontier.close_next()) {
    if (stop(area)) return true;
    for (const Crossing& way : areas_.crossings_from(area)) {
      if (permit.allows(way) && !frontier.reached(way.to)) {
        frontier.open(way.to, frontier.cost(area) + 1, area);
      }
    }
  }
  return false;
}

std::optional<Route> Router::route(PlaceId from, PlaceId to, Permit permit,
                                   std::span<const EdgeId> shunned,
                                   const std::function<bool(PlaceId)>& is_barred) const {
  // Without this, a search for what lies behind a shut door would visit everything before it.
  if (!visit_areas(from, permit, [&](AreaId area) { return area == areas_.of(to); })) {
    return std::nullopt;
  }
  prepare();
  const auto cost = [&](const Edge& edge) {
    const bool is_shunned =
        !edge.is_plain() && std::ranges::find(shunned, graph_->id_of(edge)) != shunned.end();
    const bool enters_bar = is_barred && is_barred(edge.to) && !is_barred(edge.from);
    return is_shunned || enters_bar ? Dijkstra::kBarred : cost_under(permit, edge);
  };
  const auto is_goal = [&](PlaceId place, int /*ticks*/) { return place == to; };
  const auto ticks_left = [&](PlaceId place) {
    const int least = least_ticks(place, to);
    return least + least / kHasteParts;
  };
  Dijkstra dijkstra(*graph_, from);
  if (dijkstra.run(cost, is_goal, ticks_left) == kNowhere) return std::nullopt;
  return dijkstra.route_to(to);
}

PlaceId Router::nearest_reachable(PlaceId from, Vec target, Permit permit) const {
  Box extent = kNoBox;
  visit_areas(from, permit, [&](AreaId area) {
    extent = extent.joined(extents_[area]);
    return false;
  });
  const Frontier& reachable = area_frontier();
  const TileRect bounds = tiles_under(extent);
  const TilePos middle = tile_of(target);

  PlaceId best = from;
  std::int64_t best_gap = squared_length(places()[from].feet - target);
  // Rows are searched outward from the target's, each only as widely as could improve on the best.
  const auto search_row = [&](int y) {
    const std::int64_t rise = std::max(0, to_units(magnitude(y - middle.y) - 1));
    if (y < bounds.y || y >= bounds.bottom() || rise * rise >= best_gap) return false;
    const int reach = to_tile(square_root(best_gap - rise * rise)) + 1;
    const int last = std::min(bounds.right() - 1, middle.x + reach);
    for (int x = std::max(bounds.x, middle.x - reach); x <= last; ++x) {
      const PlaceId place = places().in_tile({x, y});
      if (place == kNowhere) continue;
      const std::int64_t gap = squared_length(places()[place].feet - target);
      if (gap >= best_gap || !reachable.reached(areas_.of(place))) continue;
      best = place;
      best_gap = gap;
    }
    return true;
  };
  const int nearest_row = std::clamp(middle.y, bounds.y, bounds.bottom() - 1);
  for (int rows = 0;; ++rows) {
    const bool more_above = search_row(nearest_row - rows);
    const bool more_below = search_row(nearest_row + rows + 1);
    if (!more_above && !more_below) return best;
  }
}

}  // namespace hollowrun::nav
