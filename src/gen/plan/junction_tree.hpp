#pragma once

#include <array>
#include <vector>

#include "plan/plan.hpp"

namespace hollowrun::gen {

inline constexpr int kNoBranch = -1;

/// A node of the maze's binary tree: a corridor that ends in a T-junction, a dead end or the goal.
/// A crossing is two junctions, the second with an empty corridor.
struct Branch {
  int parent = kNoBranch;
  TilePos fork;  // The cell that it leads away from.
  std::vector<TilePos> corridor;
  std::array<int, 2> children{kNoBranch, kNoBranch};

  bool is_leaf() const { return children[0] == kNoBranch; }
  TilePos cell_before(int index) const { return index == 0 ? fork : corridor[index - 1]; }
};

/// The root holds the start, and parents come before their children. The plan must have no loops.
std::vector<Branch> junction_tree(const Plan& plan);

}  // namespace hollowrun::gen
