#pragma once

#include <optional>

#include "hollowrun/sim/event.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

// How a level's goal stands.
namespace hollowrun::sim {

/// Whether this is an objective that was won and then lost. It lies where it fell.
bool is_lost(const StrayKey& key, const level::Level& level);

/// The keys and objectives that are held, or were until they were lost.
level::KeySet keys_won(const State& state, const level::Level& level);

/// Whether every objective has been won. Never in a level that has none.
bool is_at_climax(const State& state, const level::Level& level);

/// How far a hunter sees into the dark, which each lit beacon thins.
int dark_sight_range(const State& state, const level::Level& level);

/// The index of the hunter whose plates must be broken for an objective, while it has that.
std::optional<int> outlaw_of(const State& state, const World& world);

/// Whether an outlaw has lost so many plates that it digs away from a trap, unless it is after
/// something that it has seen or heard.
bool is_wary(const Enemy& outlaw);

/// Whether a hunter is about to net a captive, or soon could.
bool is_captive_in_danger(const State& state, const World& world);

/// Moves captives and the tide on by a tick, and lets nothing come of it. For a run that is only
/// being shown.
void mime_goal(State& state, const World& world, Events& events);

/// The most time that the tide ever leaves in hand.
inline constexpr int kTideSlackTicks = seconds(9);

}  // namespace hollowrun::sim
