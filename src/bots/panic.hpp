#pragma once

#include "occasion.hpp"

namespace hollowrun::bots {

/// The first thing that a beginner thinks of when an enemy is close, without asking how it will
/// turn out: throw a pebble, jump, or turn and run. Empty if nothing is close.
Plan panic(const Occasion& occasion);

}  // namespace hollowrun::bots
