#include "hollowrun/proof/guide.hpp"

#include "hollowrun/sim/queries.hpp"

namespace hollowrun::proof {

Guide::Guide(const sim::World& world)
    : world_(&world),
      quest_(
          std::make_shared<Quest>(world.level(), world.layout(), world.player_router().graph())) {}

std::vector<Vec> Guide::way_on(Vec feet, level::KeySet keys) const {
  const nav::MoveGraph& graph = world_->player_router().graph();
  const nav::PlaceId here = graph.places().near(feet);
  if (here == nav::kNowhere) return {};
  const std::optional<Quest::Leg> leg = quest_->next_leg(here, keys);
  if (!leg) return {};
  std::vector<Vec> way{graph.places()[here].feet};
  for (const nav::EdgeId id : leg->route) {
    const nav::Edge edge = graph.edge(id);
    const Vec from = way.back();
    const Vec to = graph.places()[edge.to].feet;
    // A straight line between two floors would cut through the corner of the higher one.
    if (!edge.is_plain() && from.y != to.y) {
      way.push_back(from.y < to.y ? Vec{from.x + edge.move.direction * kUnitsPerTile, from.y}
                                  : Vec{to.x - edge.move.direction * kUnitsPerTile, to.y});
    }
    way.push_back(to);
  }
  way.push_back({leg->errand->prize.centre().x, leg->errand->prize.bottom});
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
