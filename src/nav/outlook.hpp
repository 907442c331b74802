#pragma once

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

/// Fills `found` with the nearest place of each floor that open air leads to.
void look_out(const Outlook& outlook, const Places& places, const physics::Layout& layout,
              std::vector<Prospect>& found);

}  // namespace hollowrun::nav
