#pragma once

#include "hollowrun/audio/recipe.hpp"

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

}  // namespace hollowrun::audio
