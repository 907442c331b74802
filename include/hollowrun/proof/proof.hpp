#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/level/level.hpp"
#include "hollowrun/physics/buttons.hpp"

namespace hollowrun::nav {
class MoveGraph;
}
namespace hollowrun::sim {
class World;
}

namespace hollowrun::proof {

struct Problem {
  enum class Kind : std::uint8_t {
    unsafe_start,  // Of the level, or of a trial.
    unsafe_lantern,
    exit_unreachable,
    key_unreachable,
    key_not_needed,
    door_leaks,
    gem_unreachable,
    boss_unbeatable,
    stranded,
    secret_unreachable,  // Its prize, or the middle of its way.
    secret_needed,
  };
  /// How near a player can come to something that is unreachable.
  enum class Access : std::uint8_t {
    none,       // It lies outside the envelope.
    unproven,   // It lies inside, but no way to it was found.
    hard,       // The way needs exact timing.
    crumbles,   // The way needs a ledge again before it has come back.
    past_exit,  // The way touches the exit first.
  };

  Kind kind = Kind::exit_unreachable;
  TilePos at;
  Access access = Access::none;
  int colour = 0;                              // Of a key or a door.
  int enemy = 0;                               // A boss's index in the level,
  ai::Weakness weakness = ai::Weakness::wall;  // and what it cannot be brought to.

  friend bool operator==(const Problem&, const Problem&) = default;
};

struct Verdict {
  bool solvable = false;  // Without taking damage.
  /// Where the player might stay unhurt, and not finish from.
  std::vector<TilePos> stranded;
  std::vector<Problem> problems;

  bool passed() const { return problems.empty(); }
};

/// Throws InputError if an enemy is not in the bestiary.
Verdict prove(const level::Level& level, const ai::Bestiary& bestiary);
/// `graph` is the player's, built from this level.
Verdict prove(const level::Level& level, const ai::Bestiary& bestiary, const nav::MoveGraph& graph);

struct Solution {
  std::vector<physics::Buttons> buttons;  // One for each tick.
  std::vector<Vec> path;                  // The player's feet after each tick.
};

/// Has a bot play the level through the real simulation, with traps running and enemies off.
/// Gives its run if it won without damage. The player's graph may be passed, to save the time.
std::optional<Solution> solve(const level::Level& level,
                              std::shared_ptr<const nav::MoveGraph> player_graph = nullptr);
/// The same, in a world that is already made, with enemies off.
std::optional<Solution> solve(const sim::World& world);

}  // namespace hollowrun::proof
