#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::bots {

enum class Medal : std::uint8_t { unseen, trapper, swift };
inline constexpr std::array<std::string_view, 3> kMedalNames{"unseen", "trapper", "swift"};

/// What a level's medals ask. It is quick to work out, and the same on every machine.
struct Targets {
  int par_ticks = 0;
  int trapped = 0;  // Hunters to finish by the terrain; 0 if it has none.

  friend bool operator==(Targets, Targets) = default;
};
Targets targets_of(const sim::World& world);

/// Those that a run has won; none unless it has reached the exit.
std::vector<Medal> medals_won(const sim::State& state, int timed_ticks, const sim::World& world,
                              Targets targets);

/// The buttons, one for each tick from `sim::begin` with no gear, of a run that wins the medal with
/// enemies on. None if it is not on offer. The budget is in ticks, so every machine agrees. It
/// asks `is_cancelled` often, and gives none once that is true.
std::optional<std::vector<physics::Buttons>> prove_medal(
    const sim::World& world, Medal medal, Targets targets,
    const std::function<bool()>& is_cancelled = {});

}  // namespace hollowrun::bots
