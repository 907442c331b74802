#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hollowrun/core/geometry.hpp"
#include "hollowrun/level/contraption.hpp"

// What a hunter shows of its mind.
namespace hollowrun::ai {

enum class Mode : std::uint8_t { patrol, investigate, chase, search, go_home };

/// As traces spell it: `go_home` is "return".
std::string_view name_of(Mode mode);

inline constexpr int kFullSuspicion = 100;

/// Something that a hunter has learned, and shows by a mark until it fades.
struct Lesson {
  enum class Topic : std::uint8_t {
    bushes,  // It checks each one that it passes.
    stomps,  // Its hackles are up, and hurt whoever lands on them.
    trick,   // It keeps clear of one kind of contraption.
  };
  static constexpr int kLastsTicks = seconds(45);

  Topic topic = Topic::bushes;
  level::ContraptionKind trick = level::ContraptionKind::rock;
  int until_tick = 0;

  friend bool operator==(const Lesson&, const Lesson&) = default;
};
inline constexpr std::size_t kMostLessons = 2;

/// Business of its own, which takes a hunter from its rounds.
struct Errand {
  enum class Aim : std::uint8_t { flee, eat, follow, work, fight, snare };

  Aim aim = Aim::flee;
  Vec at;  // Of what it flees, or goes to.
  int until_tick = 0;
};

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
