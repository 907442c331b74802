#pragma once

#include "hollowrun/audio/recipe.hpp"
#include "text/words.hpp"

namespace hollowrun::audio {

/// A line that starts with a wave.
Tone read_tone(Words line);

}  // namespace hollowrun::audio
