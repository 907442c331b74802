#pragma once

#include <gtest/gtest.h>

#include "gen/level_facts.hpp"
#include "trials/venue.hpp"

namespace hollowrun::gen {

inline level::Level made_up_to(Stage last, const Recipe& recipe) {
  return generate(recipe, trials::zones(), support::bestiary(), last).level;
}

/// Checks `count` levels, of each zone by turns, as they stand after a stage.
template <typename Check>
void for_each_sample(Stage last, int count, Check check, Recipe recipe = {}) {
  for (int index = 0; index < count; ++index) {
    const Recipe standard = trials::recipe_for("sample", index);
    recipe.seed = standard.seed;
    recipe.zone = standard.zone;
    SCOPED_TRACE(recipe.zone + " " + recipe.seed);
    check(made_up_to(last, recipe));
  }
}

}  // namespace hollowrun::gen
