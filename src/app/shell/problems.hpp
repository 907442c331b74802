#pragma once

#include <string>

#include "hollowrun/proof/proof.hpp"

namespace hollowrun::app {

/// Says what is wrong with the level, and where.
std::string sentence_for(const proof::Problem& problem, const level::Level& level);

}  // namespace hollowrun::app
