#pragma once

#include <string>
#include <string_view>

#include "hollowrun/core/random.hpp"

namespace hollowrun::app {

/// Such as "3:07.4", or "1:02:07.4".
std::string clock_text(int ticks);

/// A name from a data file as a label: "gem_room" gives "Gem room".
std::string label_of(std::string_view name);

/// A seed that is easy to say and to type, such as "mossy-heron-4821".
std::string speakable_seed(Random& random);

}  // namespace hollowrun::app
