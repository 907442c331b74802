#pragma once

#include "cells/land.hpp"

namespace hollowrun::gen {

/// Digs the strata out of solid rock.
Land carve(const Strata& strata, const Plan& plan, const Order& order);

/// At each end of the surface, and where two sections meet on it, a crag rises out of the map.
/// Above head height it swells and narrows, so that it is no mere pillar.
void roughen_crags(Land& land, const Strata& strata, const Order& order);

/// Fills the blind chimneys, one tile wide, that are left where a ceiling meets a shaft.
void close_slits(Land& land);

/// Builds on the sites that were kept: each set piece's terrain, landmark and gems.
void build_set_pieces(Land& land, const Strata& strata, const Order& order);

/// Lays crumbling stones over a bed of harm, with a prize beyond them.
void build_trials(Land& land, const Strata& strata, const Order& order);

/// Pours some tall open columns with falling water, last, where nothing is in its way.
void add_waterfalls(Land& land, const Strata& strata, const Order& order);

/// Furnishes the boss's hall: a lava pit, two crushers, perches, the boss and the exit.
void build_arena(Land& land, const Strata& strata, const Order& order);

}  // namespace hollowrun::gen
