#pragma once

#include "hollowrun/level/level.hpp"
#include "order.hpp"

namespace hollowrun::gen {

/// A short level that teaches one thing at a time by its layout. Only its props follow the seed.
level::Level tutorial_level(const Order& order);

}  // namespace hollowrun::gen
