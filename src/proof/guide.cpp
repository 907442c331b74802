#include "hollowrun/proof/guide.hpp"

#include "evidence.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::proof {
namespace {

constexpr std::size_t kTicksBetweenPoints = 3;

/// Adds the points between the edge's two ends.
void add_bends(std::vector<Vec>& way, const nav::Edge& edge, const Quest& quest) {
  if (edge.is_plain()) return;
  if (is_feat(edge)) {
    const std::vector<physics::Body> bodies = play_out(edge, quest);
    for (std::size_t tick = 0; tick < bodies.size(); tick += kTicksBetweenPoints)
      way.push_back(bodies[tick].feet);
    return;
  }
  // A straight line between two floors would cut through the corner of the higher one.
  const Vec from = way.back();
  const Vec to = quest.graph().places()[edge.to].feet;
  if (from.y == to.y) return;
  way.push_back(from.y < to.y ? Vec{from.x + edge.move.direction * kUnitsPerTile, from.y}
                              : Vec{to.x - edge.move.direction * kUnitsPerTile, to.y});
}

std::vector<Vec> way_along(nav::PlaceId from, const nav::Route& route, const Quest& quest) {
  const nav::MoveGraph& graph = quest.graph();
  std::vector<Vec> way{graph.places()[from].feet};
  for (const nav::EdgeId id : route) {
    const nav::Edge edge = graph.edge(id);
    add_bends(way, edge, quest);
    way.push_back(graph.places()[edge.to].feet);
  }
  return way;
}

}  // namespace

Guide::Guide(const sim::World& world)
    : world_(&world),
      quest_(
          std::make_shared<Quest>(world.level(), world.layout(), world.player_router().graph())) {}

std::vector<Vec> Guide::way_on(Vec feet, level::KeySet keys,
                               std::span<const sim::StrayKey> strays) const {
  const nav::MoveGraph& graph = world_->player_router().graph();
  const nav::PlaceId here = graph.places().near(feet);
  if (here == nav::kNowhere) return {};
  const std::optional<Quest::Leg> leg = quest_->next_leg(here, keys);
  if (!leg) return {};
  const Errand& errand = *leg->errand;
  for (const sim::StrayKey& stray : strays) {
    if (level::key_bit(stray.colour) != errand.key) continue;
    const nav::Router& router = world_->player_router();
    const nav::Permit permit{doors_opened_by(world_->level(), keys), true};
    if (const auto route =
            router.route(here, router.nearest_reachable(here, stray.at, permit), permit))
      return way_along(here, *route, *quest_);
  }
  std::vector<Vec> way = way_along(here, leg->route, *quest_);
  if (is_feat(errand.edge)) {
    for (const physics::Body& body : play_out(errand.edge, *quest_)) {
      if (body_box(body, graph.tuning()).overlaps(errand.prize)) break;
      way.push_back(body.feet);
    }
  }
  way.push_back({errand.prize.centre().x, errand.prize.bottom});
  return way;
}

Wayfarer::Wayfarer(const sim::World& world)
    : world_(world), quest_(world.level(), world.layout(), world.player_router().graph()) {}

nav::Bearings Wayfarer::bearings(const sim::State& state) const {
  nav::Bearings bearings{world_.player_router(), terrain_of(state, world_), true};
  bearings.terrain.open_doors |= doors_opened_by(world_.level(), state.keys);
  return bearings;
}

void Wayfarer::direct(nav::Follower& follower, const physics::Body& body, const sim::State& state) {
  const bool on_its_way = errand_ != nullptr && keys_ == state.keys &&
                          follower.goal() == errand_->edge.from && !follower.arrived();
  const nav::PlaceId here = quest_.graph().places().under(body, state.open_doors);
  if (on_its_way || follower.leaping() || here == nav::kNowhere) return;
  const std::optional<Quest::Leg> leg = quest_.next_leg(here, state.keys);
  errand_ = leg ? leg->errand : nullptr;
  keys_ = state.keys;
  if (errand_ == nullptr) return;
  if (errand_->edge.is_plain()) {
    follower.head_for(errand_->edge.from);
  } else {
    follower.fetch(errand_->edge, errand_->prize);
  }
}

}  // namespace hollowrun::proof
