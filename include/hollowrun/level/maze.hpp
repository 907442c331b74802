#pragma once

#include <vector>

#include "hollowrun/core/grid.hpp"

namespace hollowrun::level {

/// A cell's average size. Walls wander, so a cell's air may lie a few tiles outside its block.
inline constexpr int kCellWidthTiles = 12;
inline constexpr int kCellHeightTiles = 9;

struct Cell {
  bool passage_right = false;
  bool passage_down = false;
  bool open_space = false;  // Part of a merged space of at least 2x2 cells.
  bool underground = false;
  int section = 0;  // Cells of one section are joined without passing a door.
  TileRect area;    // Roughly where it lies, in tiles.

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// The maze that a level grew from. A hand-made level has none.
using Maze = Grid<Cell>;

}  // namespace hollowrun::level
