#include "atlas.hpp"

#include <optional>

#include "hollowrun/proof/changes.hpp"

namespace hollowrun::bots {
namespace {

constexpr int kNoWayTicks = seconds(600);

}  // namespace

Atlas::Atlas(const sim::World& world)
    : world_(world),
      quest_(world.level(), world.layout(), world.player_router().graph()),
      leaps_into_(quest_.graph().places().size()) {
  for (const nav::Edge& leap : quest_.graph().leaps()) leaps_into_[leap.to].push_back(&leap);
}

const proof::Errand* Atlas::errand_from(nav::PlaceId here, level::KeySet keys) {
  const auto [entry, is_new] = errands_.try_emplace({quest_.area_of(here), keys});
  if (is_new) {
    if (const std::optional<proof::Quest::Leg> leg = quest_.next_leg(here, keys))
      entry->second = leg->errand;
  }
  return entry->second;
}

std::vector<proof::Quest::Leg> Atlas::itinerary() {
  std::vector<proof::Quest::Leg> legs;
  nav::PlaceId here = quest_.footing_from(world_.level().start, {&world_.layout()});
  for (level::KeySet keys = 0; here != nav::kNowhere;) {
    std::optional<proof::Quest::Leg> leg = quest_.next_leg(here, keys);
    if (!leg) break;
    const proof::Errand& errand = *legs.emplace_back(std::move(*leg)).errand;
    if (errand.key == 0) return legs;
    keys |= errand.key;
    here = errand.edge.to;
  }
  return {};
}

bool Atlas::needs_changes() {
  return !proof::lasting_changes(world_.layout()).empty() && itinerary().empty();
}

int Atlas::ticks_between(nav::PlaceId from, nav::PlaceId to, level::KeySet keys) {
  if (from == nav::kNowhere || to == nav::kNowhere) return 0;
  const nav::MoveGraph& graph = quest_.graph();
  const nav::Permit permit{doors_opened_by(world_.level(), keys), true};
  if (to != to_ || permit != permit_) {
    to_ = to;
    permit_ = permit;
    settled_.assign(graph.places().size(), false);
    frontier_.restart(graph.places().size());
    frontier_.open(to, 0, nav::kNowhere);
  }
  while (!settled_[from]) {
    const nav::PlaceId place = frontier_.close_next();
    if (place == nav::Frontier::kNone) return kNoWayTicks;
    settled_[place] = true;
    const auto reach = [&](nav::PlaceId other, const nav::Edge& edge) {
      const int ticks = frontier_.cost(place) + reluctant_ticks(edge);
      if (permit.allows(edge) && frontier_.improves(other, ticks))
        frontier_.open(other, ticks, place);
    };
    for (const nav::Edge* leap : leaps_into_[place]) reach(leap->from, *leap);
    // A step takes as long one way as the other.
    graph.for_each_edge_from(place, [&](nav::EdgeId id, const nav::Edge& edge) {
      if (!graph.is_leap(id)) reach(edge.to, edge);
    });
  }
  return frontier_.cost(from);
}

}  // namespace hollowrun::bots
