#pragma once

#include <optional>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/physics/buttons.hpp"

namespace hollowrun::sim {
class World;
}

namespace hollowrun::proof {

struct Solution {
  std::vector<physics::Buttons> buttons;  // One for each tick.
  std::vector<Vec> path;                  // The player's feet after each tick.
};

/// Has a bot play the level through the real simulation, with traps running and enemies off.
/// Gives its run if it won without damage.
std::optional<Solution> solve(const level::Level& level);
/// The same, in a world that is already made, with enemies off.
std::optional<Solution> solve(const sim::World& world);

}  // namespace hollowrun::proof
