#pragma once

#include <string>
#include <string_view>

#include "hollowrun/gen/recipe.hpp"

// A recipe as one word of letters, digits and hyphens, which survives chat and being read aloud.
namespace hollowrun::formats {

std::string share_code(const gen::Recipe& recipe);

/// Spells a generator's number and a recipe's packed fields, with their checksum.
std::string seal_share_code(std::string_view fields);

/// Ignores case, hyphens, blanks and surrounding quotes. Throws InputError if the code is mistyped,
/// cut short or from another generator; for an earlier one, the message shows the recipe. Whether
/// the recipe can be met is gen::check_recipe's to say.
gen::Recipe parse_share_code(std::string_view code);

}  // namespace hollowrun::formats
