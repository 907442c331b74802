#include "role.hpp"

#include "hollowrun/sim/play.hpp"

namespace hollowrun::bots {

void Role::imagine(sim::State& state, physics::Buttons buttons) {
  seats_.resize(state.players.size());
  seats_[seat] = buttons;
  step(state, world, seats_, events_);
  ++imagined_ticks;
}

}  // namespace hollowrun::bots
