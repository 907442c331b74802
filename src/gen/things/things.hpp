#pragma once

#include <optional>
#include <string>
#include <vector>

#include "things/placer.hpp"

namespace hollowrun::gen {

inline constexpr Range kLampRoomTiles{3, 7};

/// The start, the exit, keys, objectives and lanterns.
void place_waymarks(Placer& placer);
/// Hearts and pebbles, in refuges and dead ends first.
void place_items(Placer& placer);
void keep_peace_at_lookouts(Land& land);
/// Pools, ice and bushes.
void cover_floors(Placer& placer);
/// Ice on every floor, but for its edges.
void glaze_floors(Land& land);
/// On level floor from `at` to the right, if that is free. Says how many it planted.
int plant_bush(Land& land, TilePos at);
/// All but the guards of halls. Most get a beat, and a contraption to be caught by.
void place_enemies(Placer& placer);
/// Shortcuts, gates, bells and things to carry.
void scatter_contraptions(Placer& placer);
/// The zone's share of them, with some lamps and torches.
void darken_tunnels(Placer& placer);
/// Lamps all through the level, and torches by the start and the lanterns.
void light_the_way(Placer& placer);

// These add only what is missing, so a repair can call them again.
void top_up_pits(Placer& placer);
void top_up_traps(Placer& placer);
void top_up_gems(Placer& placer);

/// The floor that a hunter could patrol, on from a footing; none if that is too short.
std::vector<TilePos> beat_from(const Land& land, TilePos at, int side);
/// Lays a contraption that strikes where a hunter pauses, whose beat lies `onward`. Only the
/// `choices` kinds that the level has least of are tried.
bool lay_ambush(Placer& placer, TilePos at, int onward, int choices);

/// Free floor, away from wherever up is held to climb or swim.
bool suits_contraption(const Land& land, TilePos at);
/// The tile under the roof over a footing, if the air between is free and of that height.
std::optional<TilePos> hook_over(const Land& land, TilePos foot, Range room);
/// To join a contraption and its controls.
std::string fresh_name(const Land& land, level::ContraptionKind kind);
void add_contraption(Land& land, level::ContraptionKind kind, TilePos at, std::string name = "",
                     int facing = 1);

/// Whether a hazard may change or threaten this area: well away from the start and from crumbling
/// ledges.
bool may_endanger(const Land& land, TileRect area);
/// Call before changing any tile of the area.
void record_hazard(Land& land, TileRect area, TilePos one_side, TilePos other_side);
/// Digs a pit whose left lip is `lip`, without counting it. Returns its area.
std::optional<TileRect> dig_pit(Land& land, TilePos lip, int width, level::Tile filling);

}  // namespace hollowrun::gen
