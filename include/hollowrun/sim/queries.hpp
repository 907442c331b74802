#pragma once

#include <cstdint>
#include <string_view>

#include "hollowrun/ai/thoughts.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::sim {

physics::Terrain terrain_of(const State& state, const World& world);

std::string_view name_of(Outcome outcome);

/// The same for the same play on every compiler.
std::uint64_t state_hash(const State& state);

/// True while a boss stands.
bool exit_sealed(const State& state, const World& world);

/// How hard the player is being hunted.
enum class Alarm : std::uint8_t { calm, search, chase };
Alarm alarm_of(const State& state);

/// Where an enemy looks: from `eye`, ahead, up to `range` units where it is light.
struct Gaze {
  Vec eye;
  int facing = 1;
  int range = 0;
};
Gaze gaze_of(const State& state, const World& world, int enemy);

/// Whether the enemy would see someone standing with their feet here.
bool could_see(const State& state, const World& world, int enemy, Vec feet);

ai::Thoughts thoughts_of(const State& state, const World& world, int enemy);

}  // namespace hollowrun::sim
