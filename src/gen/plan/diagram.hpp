#pragma once

#include "hollowrun/level/level.hpp"
#include "plan/plan.hpp"

namespace hollowrun::gen {

/// A plan drawn in tiles as plain boxes and corridors, to be looked at and not played.
level::Level diagram_of(const Plan& plan, const Order& order);

}  // namespace hollowrun::gen
