#pragma once

#include <optional>

#include "hollowrun/audio/recipe.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::audio {

/// An effect to play, as it reaches the player.
struct Shot {
  const Recipe* recipe = nullptr;
  float gain = 1;
  float pan = 0;     // From -1, left, to 1.
  float muffle = 0;  // From 0, in the open, to 1, through rock.
  float reverb = 0;  // On top of the recipe's own.
  int semitones = 0;
};

/// How a sound made at `source` reaches `ear`: panned, fainter with distance, dulled by rock and
/// ringing in caves. Nothing if it is out of the recipe's range.
std::optional<Shot> shot_from(const Recipe& recipe, Vec source, Vec ear, const level::Level& level);

}  // namespace hollowrun::audio
