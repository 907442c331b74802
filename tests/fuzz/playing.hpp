#pragma once

#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/sim/play.hpp"
#include "support/source_tree.hpp"

// Whatever a reader accepts must also be safe to play.
namespace hollowrun::fuzz {

inline const ai::Bestiary& bestiary() {
  static const ai::Bestiary loaded = formats::load_bestiary(support::assets_dir());
  return loaded;
}

inline void play_a_little(sim::State state, const sim::World& world) {
  Random random(play_hash(world.level()));
  sim::Events events;
  physics::Buttons held;
  for (int tick = 0; tick < seconds(2); ++tick) {
    if (random.percent(10)) held.bits = static_cast<std::uint8_t>(random.next());
    step(state, world, held, events);
    if (state.outcome == sim::Outcome::dead) revive(state, world);
  }
}

}  // namespace hollowrun::fuzz
