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
  /// The same at a loop's focus, or else elsewhere on the side that the route does not take.
  int try_loop(const Loop& loop, const Attempt& attempt);
  /// Visits the cells in turn, section by section and those of the habitat first, until `count`
  /// are put or there is no room. Returns how many are still to be put.
  int scatter(int count, Habitat habitat, const Attempt& attempt);
  /// The same, for what hurts. A dangerous way that has none gets the first, and a safe way none,
  /// unless an exact count has run out of room.
  int scatter_harm(int count, const Quota& quota, const Attempt& attempt);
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

}  // namespace hollowrun::gen
