#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hollowrun/level/level.hpp"

namespace hollowrun::nav {
class MoveGraph;
}

namespace hollowrun::proof {

struct Problem {
  enum class Kind : std::uint8_t {
    unsafe_start,
    exit_unreachable,
    key_unreachable,
    key_not_needed,
    door_leaks,
    gem_unreachable,
    stranded,
  };

  Kind kind = Kind::exit_unreachable;
  TilePos at;
  std::string message;  // Says what and where.
};

struct Verdict {
  bool solvable = false;  // Without taking damage.
  /// Where the player can stand unhurt, and not finish from.
  std::vector<TilePos> stranded;
  std::vector<Problem> problems;

  bool passed() const { return problems.empty(); }
};

Verdict prove(const level::Level& level);
/// `graph` is the player's, built from this level.
Verdict prove(const level::Level& level, const nav::MoveGraph& graph);

}  // namespace hollowrun::proof
