#pragma once

#include <functional>

#include "cells/land.hpp"

namespace hollowrun::gen {

/// Finds places for things, spread evenly over a level.
class Placer {
 public:
  /// Tries to put something at a footing, and says how many it put.
  using Attempt = std::function<int(TilePos)>;

  Placer(Land& its_land, const Plan& its_plan, const Order& its_order, std::string_view purpose);

  /// Tries the footings of one cell, from a random one on, until something is put.
  int try_cell(TilePos cell, const Attempt& attempt);
  /// Visits the cells in turn, section by section and those of the habitat first, until `count`
  /// are put or there is no room. Returns how many are still to be put.
  int scatter(int count, Habitat habitat, const Attempt& attempt);
  /// The footings of a cell, left to right.
  const std::vector<TilePos>& footings(TilePos cell) const { return footings_[cell]; }

  Land& land;
  const Plan& plan;
  const Order& order;
  Random random;

 private:
  std::vector<TilePos> cells_in_turn();

  Grid<std::vector<TilePos>> footings_;
};

/// The things stage: exactly the recipe's gems, pits, traps and enemies, and all else that is met.
Land add_things(Land land, const Plan& plan, const Order& order);

/// The start, the exit, keys and lanterns.
void place_goals(Placer& placer);
/// Hearts and pebbles, in dead ends first.
void place_items(Placer& placer);
/// Pools, ice and bushes.
void cover_floors(Placer& placer);
void place_enemies(Placer& placer);

// These add only what is missing, so a repair can call them again.
void top_up_pits(Placer& placer);
void top_up_traps(Placer& placer);
void top_up_gems(Placer& placer);

/// Whether a hazard may change or threaten this area: well away from the start and from lanterns.
bool may_endanger(const Land& land, TileRect area);
/// Call before changing any tile of the area.
void record_hazard(Land& land, TileRect area, TilePos one_side, TilePos other_side);
/// Digs a pit whose left lip is `lip`, without counting it. Returns its area.
std::optional<TileRect> dig_pit(Land& land, TilePos lip, int width, level::Tile filling);

/// The footing that a walker comes to next, if the floor goes on.
std::optional<TilePos> next_on_floor(const Land& land, TilePos from, int side);

}  // namespace hollowrun::gen
