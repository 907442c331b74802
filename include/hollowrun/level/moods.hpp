#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "hollowrun/core/message.hpp"

namespace hollowrun::level {

/// A row of the table in moods.cpp. Share codes hold these numbers, so new ones go last.
enum class Mood : std::uint8_t {
  blackout,
  fog,
  rain,
  wind,
  moon,
  flood,
  frost,
  tremors,
  slumber,
  feud
};
inline constexpr int kMoodKinds = static_cast<int>(Mood::feud) + 1;

/// What a mood scales, for the whole of a level. Those of two moods multiply.
struct MoodScales {
  int noise_percent = 100;  // How far noises and calls carry.
  int sight_percent = 100;  // This and the rest are of hunters.
  int search_percent = 100;
  int stun_percent = 100;
  int gems_percent = 100;
};

struct MoodDesign {
  std::string_view name;
  Message title;
  Message line;  // That announces it.
  MoodScales scales;
};
const MoodDesign& design_of(Mood mood);

std::string_view name_of(Mood mood);
std::optional<Mood> mood_named(std::string_view name);

/// The moods of one level.
struct Moods {
  unsigned bits = 0;

  constexpr bool has(Mood mood) const { return (bits >> static_cast<int>(mood) & 1U) != 0; }
  constexpr bool any() const { return bits != 0; }
  constexpr Moods with(Mood mood) const { return {bits | 1U << static_cast<int>(mood)}; }
  template <typename Visit>
  constexpr void for_each(Visit visit) const {
    for (int index = 0; index < kMoodKinds; ++index) {
      if (has(static_cast<Mood>(index))) visit(static_cast<Mood>(index));
    }
  }
  friend constexpr bool operator==(Moods, Moods) = default;
};

/// The value, by that scale of each mood.
int scaled(int value, int MoodScales::*scale, Moods moods);

/// From -100, at full strength to the left, to 100. It turns about four times a minute.
int wind_percent(Moods moods, int tick);

/// The ground shakes for the end of each cycle of the clockwork, which is when rubble falls.
inline constexpr int kQuakeTicks = 132;
bool is_quake_due(int tick);
bool is_quaking(Moods moods, int tick);

}  // namespace hollowrun::level
