#pragma once

#include "hollowrun/audio/recipe.hpp"
#include "text/words.hpp"

namespace hollowrun::audio {

/// Refuses a name that no recipe has.
const Recipe& recipe_named(const Recipes& recipes, const Word& name);

}  // namespace hollowrun::audio
