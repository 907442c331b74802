#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hollowrun/core/geometry.hpp"

// What a hunter shows of its mind.
namespace hollowrun::ai {

enum class Mode : std::uint8_t { patrol, investigate, chase, search, go_home };

/// As traces spell it: `go_home` is "return".
std::string_view name_of(Mode mode);

inline constexpr int kFullSuspicion = 100;

struct Guess {
  Vec feet;
  int percent = 0;  // Of the likeliest guess.
};

struct Thoughts {
  std::optional<Vec> quarry;  // Where it thinks the player is.
  std::vector<Vec> route;     // Feet positions, from here on.
  std::vector<Guess> belief;
};

}  // namespace hollowrun::ai
