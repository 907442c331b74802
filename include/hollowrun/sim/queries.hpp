#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "hollowrun/ai/thoughts.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::sim {

physics::Terrain terrain_of(const State& state, const World& world);

std::string_view name_of(Outcome outcome);

/// Covers all of the state, and is the same for the same play on every compiler.
std::uint64_t state_hash(const State& state);

bool boss_stands(const State& state, const World& world);
/// While a boss stands, or an objective is not held.
bool exit_sealed(const State& state, const World& world);

/// The index of a standing boss within `range` of this point.
std::optional<int> boss_near(const State& state, const World& world, Vec at, int range);

/// Where the middle of the key of this colour is now. None once it is taken.
std::optional<Vec> key_position(const State& state, const World& world, int colour);

/// Whether they could lift this guard's key, once they were near enough.
bool is_key_exposed(const Enemy& carrier, const ai::Kind& kind, const Player& player);

/// The index of the thing that they hold.
std::optional<int> thing_held(const State& state, const Player& player);

/// What up would do now: the index of a contraption to work, or else of a thing to take.
std::optional<int> contraption_at_hand(const State& state, const World& world, const Actor& actor);
std::optional<int> thing_at_hand(const State& state, const World& world, const Player& player);

/// A throw with up held goes to the nearest contraption ahead that it would work.
struct Aim {
  int contraption = 0;
  Vec velocity;
  int ticks = 0;  // Until it gets there.
};
std::optional<Aim> aim_of(const State& state, const World& world, const Player& player, int facing);

/// How many hunters the terrain has finished. Whatever only paces is no hunter.
int trapped_count(const State& state, const World& world);

/// How hard the players are being hunted.
enum class Alarm : std::uint8_t { calm, search, chase };
Alarm alarm_of(const State& state);

/// An enemy's eye, as it is for this player: a cloak shortens its range.
sense::Eye eye_on(const Player& player, const Enemy& enemy, const State& state, const World& world);

/// Whether the enemy would see the player, were they standing in the open with their feet here.
bool could_see(const State& state, const World& world, const Enemy& enemy, const Player& player,
               Vec feet);

ai::Thoughts thoughts_of(const State& state, const World& world, int enemy);

/// A gate that a hunter has dropped and locked: no player lifts it before its time.
bool is_locked(const State& state, const World& world, int contraption);

}  // namespace hollowrun::sim
