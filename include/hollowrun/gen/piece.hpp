#pragma once

#include <string>
#include <vector>

#include "hollowrun/level/level.hpp"

namespace hollowrun::gen {

/// One assets/pieces/NAME.tmj: a set piece, drawn as a small level that is crossed from its start
/// in the first column to its exit in the last. docs/pieces.md explains every value.
struct Piece {
  std::string name;
  std::vector<std::string> zones;  // With none, it is in all.
  bool rare = false;
  bool on_surface = false;
  std::string stand_in;  // The kind of enemy that stands for any of the zone's walking hunters.
  std::vector<int> stretches;  // Columns that may be doubled.
  std::vector<level::Level> variants;
};

}  // namespace hollowrun::gen
