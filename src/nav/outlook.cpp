#include "outlook.hpp"

#include <algorithm>
#include <bit>

namespace hollowrun::nav {
namespace {

using Rows = Lookout::Rows;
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

Lookout::Lookout(TileRect area, const Places& places, const physics::Layout& layout)
    : places_(places), area_(area), columns_(area.width, area.height / kMostRows + 2) {
  for_each_tile(area, [&](TilePos at) {
    if (is_solid(layout.square(at).tile)) return;
    const int row = at.y - area.y;
    Column& column = columns_[{at.x - area.x, row / kMostRows}];
    column.open |= Rows{1} << row % kMostRows;
    column.places |= Rows{places.has_one_in(at)} << row % kMostRows;
  });
}

Lookout::Column Lookout::column_from(TilePos top) const {
  if (!area_.contains(top)) return {};
  const int row = top.y - area_.y;
  const int shift = row % kMostRows;
  const Column upper = columns_[{top.x - area_.x, row / kMostRows}];
  if (shift == 0) return upper;
  const Column lower = columns_[{top.x - area_.x, row / kMostRows + 1}];
  return {upper.open >> shift | lower.open << (kMostRows - shift),
          upper.places >> shift | lower.places << (kMostRows - shift)};
}

void Lookout::look(const Outlook& outlook, std::vector<Prospect>& found) const {
  found.clear();
  const int top = outlook.from.y - outlook.rows_up;
  const int row_count = std::min(outlook.rows_up + outlook.rows_down + 1, kMostRows);
  const auto open_rows = [&](int x) {
    return column_from({x, top}).open & ~Rows{0} >> (kMostRows - row_count);
  };
  // A hillside may be out of reach where it is nearest, and in reach further along.
  const auto is_level = [&](PlaceId place) {
    return magnitude(places_[place].tile().y - outlook.from.y) <= kLevelRows;
  };
  const auto collect = [&](int x, Rows rows, bool tucked) {
    for (rows &= column_from({x, top}).places; rows != 0; rows &= rows - 1) {
      const PlaceId place = places_.in_tile({x, top + std::countr_zero(rows)});
      const auto known = std::ranges::find_if(found, [&](const Prospect& seen) {
        return places_[seen.place].floor == places_[place].floor &&
               is_level(seen.place) == is_level(place);
      });
      if (known == found.end()) {
        found.push_back({place, tucked});
      } else if (places_[place].footing == Footing::vine &&
                 places_[place].tile().y <= outlook.from.y) {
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
