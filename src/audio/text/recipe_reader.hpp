#pragma once

#include "hollowrun/audio/recipe.hpp"
#include "text/words.hpp"

namespace hollowrun::audio {

/// The recipes that one file can name.
struct Repertoire {
  const Recipes& recipes;
  std::string_view zone;  // Empty outside a zone's folder.

  /// What a recipe that this file calls `name` is kept under.
  std::string full_name(std::string_view name) const;
  /// The zone's own, or else the one that all share. Refuses a name that neither has.
  const Recipe& named(const Word& name) const;
};

/// A line that starts with a wave.
Tone read_tone(Words line);

}  // namespace hollowrun::audio
