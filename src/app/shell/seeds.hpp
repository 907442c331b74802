#pragma once

#include <string>

#include "hollowrun/core/random.hpp"

namespace hollowrun::app {

/// A seed that is easy to say and to type, such as "mossy-heron-4821".
std::string speakable_seed(Random& random);

}  // namespace hollowrun::app
