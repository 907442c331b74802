#include "hollowrun/proof/bot.hpp"

#include "wayfarer.hpp"

namespace hollowrun::proof {

struct Bot::Mind {
  Wayfarer wayfarer;
  nav::Follower follower;
};

Bot::Bot(const sim::World& world, Style /*style*/) : mind_(new Mind{Wayfarer(world)}) {}

Bot::~Bot() = default;

physics::Buttons Bot::play(const sim::State& state) {
  mind_->wayfarer.direct(mind_->follower, state);
  return mind_->follower.follow(state.player.body, mind_->wayfarer.chart(state));
}

}  // namespace hollowrun::proof
