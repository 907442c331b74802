#pragma once

#include <initializer_list>
#include <utility>
#include <vector>

#include "cells/courses.hpp"

namespace hollowrun::gen {

/// The ground of one course, as its builder sees it: `along` counts columns the way that the route
/// goes, and `height` counts rows up from the one that a walker's feet are in.
class Yard {
 public:
  Yard(Land& land, const Course& its_course, int floor_row, const Order& order, Random& its_random);

  int width() const { return course.width(); }
  TilePos tile_at(int along, int height) const;
  void put(int along, int height, level::Tile tile);
  /// Makes the ground level at that height, digging or piling as it must.
  void level_at(int along, int height);
  /// Lays a slope from `height` that rises or falls by one, and returns the next column.
  int slope_from(int along, int height, int rise, bool gentle);
  /// Digs under these columns, and fills the hole with harm, or else with water.
  void dig_bed(int from, int to, int height = 0);
  /// A stack of rock that stands in the bed.
  void stand_stone(int along, int stone_width, int height);
  /// Brings the ceiling down to `height`, sloping back to each side.
  void hang_rock(int along, int rock_width, int height);
  /// Turns rock to ice, in a zone that has any.
  void glaze(int along, int height);
  void hang_rope(int along, int length);
  /// It shuttles over a bed, level with the banks.
  void run_cart(int from, int to);
  /// Under rock that is hung for it, with a control at each of these columns.
  void hang_gate(int along, std::initializer_list<std::pair<level::ContraptionKind, int>> controls);
  /// Each is along and height.
  void lay_gems(const std::vector<TilePos>& gems);

  const Course& course;
  Random& random;
  /// From 1 to 10: the level's difficulty, moved by the course's intensity.
  int tightness;

 private:
  Land& land_;
  int feet_row_;
  level::Tile harm_;
  bool freezes_;
};

}  // namespace hollowrun::gen
