#include "hollowrun/proof/wayfarer.hpp"

#include "hollowrun/sim/queries.hpp"

namespace hollowrun::proof {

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
