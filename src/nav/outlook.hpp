#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/nav/places.hpp"

namespace hollowrun::nav {

/// A part of the level to look through, column by column.
struct Outlook {
  TilePos from;
  int direction = 1;
  int columns = 0;
  int rows_up = 0;
  int rows_down = 0;
};

struct Prospect {
  PlaceId place = kNowhere;
  bool tucked = false;  // Over or under the viewpoint, and reached round the outside.
};

/// Looks through one part of a level, which it keeps as columns of bits.
class Lookout {
 public:
  /// One bit for each row of an outlook, from the top.
  using Rows = std::uint64_t;

  /// Whatever lies outside `area` looks solid.
  Lookout(TileRect area, const Places& places, const physics::Layout& layout);

  /// Fills `found` with the nearest place of each floor that open air leads to.
  void look(const Outlook& outlook, std::vector<Prospect>& found) const;

 private:
  struct Column {
    Rows open = 0;
    Rows places = 0;
  };

  /// As many rows as fit, from `top` down.
  Column column_from(TilePos top) const;

  const Places& places_;
  TileRect area_;
  Grid<Column> columns_;  // A row of it holds as many rows of tiles as fit.
};

}  // namespace hollowrun::nav
