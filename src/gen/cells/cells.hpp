#pragma once

#include "cells/land.hpp"

namespace hollowrun::gen {

/// The cells stage: turns a plan into rock, slopes and the ways up.
Land build_land(const Plan& plan, const Order& order);

/// Digs the strata out of solid rock.
Land carve(const Strata& strata, const Plan& plan, const Order& order);

/// At each end of the surface, and where two sections meet on it, a crag rises out of the map.
/// Above head height it swells and narrows, so that it is no mere pillar.
void roughen_crags(Land& land, const Strata& strata, const Order& order);

/// Fills the blind chimneys, one tile wide, that are left where a ceiling meets a shaft.
void close_slits(Land& land);

}  // namespace hollowrun::gen
