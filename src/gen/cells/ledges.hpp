#pragma once

#include "cells/land.hpp"

// The second half of the cells stage: what is built in the air, so that every floor can be reached.
// The builders keep to jumps that are well within the player's reach; the proof has the last word.
namespace hollowrun::gen {

inline constexpr int kEasyRiseTiles = 3;
inline constexpr int kEasyGapTiles = 3;
inline constexpr int kGrabRiseTiles = 4;  // To a crag that is no more than a tile off.

/// Whether it is an easy jump, either way, between a tile and a ledge that is no lower.
bool can_hop(const Land& land, TilePos from, const Ledge& to);
bool can_hop(const Land& land, const Ledge& one, const Ledge& other);

/// Keeps rock and traps out of that jump's way.
void keep_hop(Land& land, TilePos from, const Ledge& to);
void keep_hop(Land& land, const Ledge& one, const Ledge& other);

/// Whether a platform here would have room, and keep its distance from others.
bool platform_fits(const Land& land, const Ledge& ledge);

/// The tiles of a lump of rock with this top: an outcrop if it touches a wall, or else an island.
/// None if it would crowd anything.
std::vector<TilePos> rock_under(const Land& land, const Ledge& top, Random& random);

/// A platform `gap` columns to one side of a ledge and `fall` rows lower; a negative gap overlaps.
Ledge ledge_beside(const Ledge& ledge, int side, int gap, int fall, int width);

/// An arc of gems over the gap between two tiles.
std::vector<TilePos> arc_between(TilePos one, TilePos other);

enum class Steps : std::uint8_t { none, crags, planks };

/// Builds a way up through the hole to `top`, from anything joined to a lower row of cells. It
/// builds nothing and returns false if there is no room.
bool build_stair(Land& land, const Ledge& top, const Hole& hole, Steps steps,
                 std::optional<Aid> aid, const LedgeShape& shape, Random& random);

/// Whether the hole has two walls to kick between, from joined ground up to the lip.
bool is_chimney(const Land& land, const Hole& hole, const Ledge& lip);
void keep_chimney(Land& land, const Hole& hole, const Ledge& lip);

/// Builds the aid on that side of `top`, if it fits, as the last step of a stair.
bool build_aid(Land& land, Aid aid, const Ledge& top, int side, int row, Random& random);

struct Span {
  std::vector<Ledge> ledges;
  bool complete = false;  // It reaches the far lip.
};

/// Sets platforms, islands and ferries across a hole, starting from one lip and going `side`.
Span build_span(Land& land, const Hole& hole, const Ledge& lip, int side,
                const std::optional<Ledge>& far_lip, const LedgeShape& shape, Random& random);

/// Gives every hole its ways across and its ways up, from the bottom of the level.
void join_strata(Land& land, const Strata& strata, const Order& order);

/// Adds flights of platforms that lead up into empty air, for the view and for gems.
void grow_canopy(Land& land, const Order& order);

}  // namespace hollowrun::gen
