#pragma once

#include <functional>
#include <span>

#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

// One tick of play. Bots and proofs look ahead with these; a game is played through run.hpp.
namespace hollowrun::sim {

State begin(const World& world, const Gear& gear = {}, int seats = 1);

/// Gives an enemy its buttons. The game's is `ai::think`.
using Thinker =
    std::function<physics::Buttons(ai::Brain&, const ai::Percepts&, const ai::Habitat&)>;

/// Plays one tick, with the buttons of each seat, and replaces `events` with what happened. Does
/// nothing after a win or a death.
void step(State& state, const World& world, std::span<const physics::Buttons> seats, Events& events,
          const Thinker& think = ai::think);

/// The same, for a lone player.
inline void step(State& state, const World& world, physics::Buttons buttons, Events& events,
                 const Thinker& think = ai::think) {
  step(state, world, {&buttons, 1}, events, think);
}

/// After a death: back to the last lit lantern, healed, with keys and banked gems kept.
void revive(State& state, const World& world);

/// A pebble as it leaves a player's hand. `aim` is -1 for up, 0 for level and 1 for down.
Stone pebble_thrown(const Player& player, const World& world, int facing, int aim);

}  // namespace hollowrun::sim
