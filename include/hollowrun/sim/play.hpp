#pragma once

#include <functional>

#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::sim {

State begin(const World& world, const Gear& gear = {});

/// Plays one tick, and replaces `events` with what happened. Does nothing after a win or a death.
void step(State& state, const World& world, physics::Buttons buttons, Events& events);

/// Stands in for `ai::think`, so that other brains can be measured against the game's.
using Thinker =
    std::function<physics::Buttons(ai::Brain&, const ai::Percepts&, const ai::Habitat&)>;
void step(State& state, const World& world, physics::Buttons buttons, Events& events,
          const Thinker& think);

/// After a death: back to the last lit lantern, healed, with keys and gems kept.
void revive(State& state, const World& world);

}  // namespace hollowrun::sim
