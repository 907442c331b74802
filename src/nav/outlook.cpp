#include "outlook.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace hollowrun::nav {
namespace {

/// One bit for each row of an outlook, from the top.
using Rows = std::uint64_t;
constexpr int kMostRows = 64;
constexpr int kLevelRows = 3;

Rows spread_within(Rows seeds, Rows open) {
  for (Rows before = 0; seeds != before;) {
    before = seeds;
    seeds |= (seeds << 1 | seeds >> 1) & open;
  }
  return seeds;
}

}  // namespace

void look_out(const Outlook& outlook, const Places& places, const physics::Layout& layout,
              std::vector<Prospect>& found) {
  found.clear();
  const int top = outlook.from.y - outlook.rows_up;
  const int row_count = std::min(outlook.rows_up + outlook.rows_down + 1, kMostRows);
  const auto open_rows = [&](int x) {
    Rows open = 0;
    for (int row = 0; row < row_count; ++row) {
      open |= Rows{!is_solid(layout.square({x, top + row}).tile)} << row;
    }
    return open;
  };
  // A hillside may be out of reach where it is nearest, and in reach further along.
  const auto is_level = [&](PlaceId place) {
    return magnitude(places[place].tile().y - outlook.from.y) <= kLevelRows;
  };
  const auto collect = [&](int x, Rows rows, bool tucked) {
    for (; rows != 0; rows &= rows - 1) {
      const PlaceId place = places.in_tile({x, top + std::countr_zero(rows)});
      if (place == kNowhere) continue;
      const auto known = std::ranges::find_if(found, [&](const Prospect& seen) {
        return places[seen.place].floor == places[place].floor &&
               is_level(seen.place) == is_level(place);
      });
      if (known == found.end()) {
        found.push_back({place, tucked});
      } else if (places[place].footing == Footing::vine &&
                 places[place].tile().y <= outlook.from.y) {
        known->place = place;  // Rows come top first, so this ends at the one most nearly level.
      }
    }
  };

  const Rows home = open_rows(outlook.from.x);
  const Rows seen_at_home = spread_within(Rows{1} << outlook.rows_up, home);
  collect(outlook.from.x, seen_at_home, false);
  Rows seen = seen_at_home;
  Rows tucked = 0;
  for (int column = 1; column <= outlook.columns && seen != 0; ++column) {
    const int x = outlook.from.x + column * outlook.direction;
    const Rows open = open_rows(x);
    seen = spread_within(seen & open, open);
    collect(x, seen, false);
    if (column == 1) tucked = seen & home & ~seen_at_home;
  }
  collect(outlook.from.x, tucked, true);
}

}  // namespace hollowrun::nav
