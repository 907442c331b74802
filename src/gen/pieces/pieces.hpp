#pragma once

#include <optional>
#include <vector>

#include "cells/land.hpp"
#include "cells/strata.hpp"

// Set pieces that are drawn as maps, and set into the floor of a stratum.
namespace hollowrun::gen {

/// Rock all along its top row: it is a cave, and brings its own ceiling.
bool is_roofed(const level::Level& drawn);

/// The rows of one column that a drawing needs, over its start's floor and under it.
struct ColumnRoom {
  int headroom = 0;
  int bed = 0;
};
ColumnRoom room_in(const level::Level& drawn, int column);

/// Draws a variant of the piece, and its hunters, from what the order allows and the halls, trials
/// and other pieces have left. The site is yet to get its ground.
std::optional<PieceSite> cast_piece(const Piece& piece, const Strata& strata, const Order& order,
                                    Random& random);

/// The first that the level tries: as many as it wants, and one to spare.
std::vector<const Piece*> likely_pieces(const Order& order);

/// Chooses a level's pieces, and keeps room for them.
void reserve_pieces(Strata& strata, const Plan& plan, const Order& order);

void build_pieces(Land& land, const Strata& strata, const Order& order);

}  // namespace hollowrun::gen
