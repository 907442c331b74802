#pragma once

#include "cells/land.hpp"

namespace hollowrun::gen {

/// Builds on the sites that were kept: each set piece's terrain, landmark and gems.
void build_set_pieces(Land& land, const Strata& strata, const Order& order);

/// Pours some tall open columns with falling water, last, where nothing is in its way.
void add_waterfalls(Land& land, const Strata& strata, const Order& order);

/// Furnishes the boss's hall: a lava pit, two crushers, perches, the boss and the exit.
void build_arena(Land& land, const Strata& strata, const Order& order);

}  // namespace hollowrun::gen
