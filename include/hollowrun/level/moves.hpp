#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace hollowrun::level {

/// The moves that a level grants. Swimming and swinging need no grant, only water and ropes.
struct Moves {
  bool slide = false;
  bool kick = false;
  bool glide = false;

  friend bool operator==(Moves, Moves) = default;
};

inline constexpr Moves kAllMoves{true, true, true};

/// As maps and the command line spell them.
inline constexpr std::array<std::pair<std::string_view, bool Moves::*>, 3> kMoveNames{
    {{"slide", &Moves::slide}, {"kick", &Moves::kick}, {"glide", &Moves::glide}}};

}  // namespace hollowrun::level
