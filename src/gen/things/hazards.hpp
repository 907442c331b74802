#pragma once

#include "cells/land.hpp"

// What pits and traps have in common.
namespace hollowrun::gen {

/// Whether a hazard may change or threaten this area: well away from the start and from crumbling
/// ledges.
bool may_endanger(const Land& land, TileRect area);
/// Call before changing any tile of the area.
void record_hazard(Land& land, TileRect area, TilePos one_side, TilePos other_side);
/// Digs a pit whose left lip is `lip`, without counting it. Returns its area.
std::optional<TileRect> dig_pit(Land& land, TilePos lip, int width, level::Tile filling);

}  // namespace hollowrun::gen
