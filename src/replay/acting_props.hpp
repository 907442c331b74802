#pragma once

#include "hollowrun/replay/track.hpp"

// The part of acting a frame out that is about no actor.
namespace hollowrun::replay {

/// The state is at the frame's tick, and has had every frame before it.
void act_out_props(sim::State& state, const sim::World& world, const Frame& frame,
                   sim::Events& events);
void act_out_specks(sim::State& state, const Frame& before, const Frame& now);

}  // namespace hollowrun::replay
