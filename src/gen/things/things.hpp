#pragma once

#include "things/placer.hpp"

namespace hollowrun::gen {

/// The start, the exit, keys and lanterns.
void place_goals(Placer& placer);
/// Hearts and pebbles, in refuges and dead ends first.
void place_items(Placer& placer);
/// Pools, ice and bushes.
void cover_floors(Placer& placer);
void place_enemies(Placer& placer);

// These add only what is missing, so a repair can call them again.
void top_up_pits(Placer& placer);
void top_up_traps(Placer& placer);
void top_up_gems(Placer& placer);

/// Whether a hazard may change or threaten this area: well away from the start and from crumbling
/// ledges.
bool may_endanger(const Land& land, TileRect area);
/// Call before changing any tile of the area.
void record_hazard(Land& land, TileRect area, TilePos one_side, TilePos other_side);
/// Digs a pit whose left lip is `lip`, without counting it. Returns its area.
std::optional<TileRect> dig_pit(Land& land, TilePos lip, int width, level::Tile filling);

}  // namespace hollowrun::gen
