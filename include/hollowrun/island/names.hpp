#pragma once

#include <string>
#include <string_view>

#include "hollowrun/core/random.hpp"
#include "hollowrun/island/map.hpp"

namespace hollowrun::island {

std::string island_name(Random& random);
std::string city_name(Random& random);
std::string cave_name(Random& random, Setting setting);

/// False if a rude word hides anywhere in the name, in any case, even across a space.
bool is_polite(std::string_view name);

}  // namespace hollowrun::island
