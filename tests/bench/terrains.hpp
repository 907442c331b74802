#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/level/sketch.hpp"

// Maps that are nothing but one kind of terrain, to show how costs grow.
namespace hollowrun::bench {

struct Pattern {
  std::string_view name;
  std::vector<std::string_view> rows;  // In the letters of a sketch; `m` is a mover.
};

inline const std::vector<Pattern> terrain_patterns{
    {"open_air", {"."}},
    {"vines", {"|"}},
    {"spaced_vines", {"|.."}},
    {"long_planks", {".", ".", "="}},
    {"short_planks", {"......", "......", "==....", "......", "......", "...==."}},
    {"solid_planks", {"="}},
    {"crumbling", {"....", "....", "--.."}},
    {"blocks", {"....", "....", "#...", "....", "....", "..#."}},
    {"slopes", {"......", "......", "......", "./\\...", ".##..."}},
    {"springs", {"......", "......", "......", "......", ".T....", "===..."}},
    {"updraughts", {":...", ":...", ":...", ":.=."}},
    {"all_updraught", {":"}},
    {"water", {".....", ".....", ".~~..", "####."}},
    {"traps", {"........", "........", "..V.....", "======.."}},
    {"gems", {"*", "*", "="}},
    {"gems_in_the_sky", {"*...", "....", "....", "...."}},
    {"lanterns", {"....", "L...", "===="}},
    {"movers", {"..........", "..........", "..........", "m........="}},
    {"lanterns_in_cells", {"...#", "L..#", "####"}},
    {"hounds", {"........", "........", "h.......", "====...."}},
    {"sealed_cells", {"..#", "..#", "###"}},
    {"bats",
     {"v.......", "........", "........", "........", "........", "........", "........",
      "====...."}},
};

/// A square of the pattern, over a bare floor that leads from the start to the exit.
inline level::Level level_of(const Pattern& pattern, int side_tiles) {
  constexpr int kBareRows = 3;
  std::string sketch;
  std::vector<level::Mover> movers;
  for (int y = 0; y < side_tiles - kBareRows; ++y) {
    const std::string_view row = pattern.rows[y % pattern.rows.size()];
    for (int x = 0; x < side_tiles; ++x) {
      const char letter = row[x % row.size()];
      if (letter == 'm') movers.push_back({.at = {x, y}, .travel = {5, 0}});
      sketch += letter == 'm' ? '.' : letter;
    }
    sketch += '\n';
  }
  sketch += std::string(side_tiles, '.') + "\nS" + std::string(side_tiles - 2, '.') + "X\n" +
            std::string(side_tiles, '#');
  level::Level level = level::read_sketch(sketch);
  level.movers = movers;
  return level;
}

}  // namespace hollowrun::bench
