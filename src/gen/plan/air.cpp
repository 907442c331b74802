#include <algorithm>

#include "plan/plan.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kTriesPerCell = 4;
constexpr Range kShareSpreadPercent{90, 110};
constexpr int kSmallestSpaceCells = 4;
constexpr int kMostSharedCells = 2;
constexpr int kOverlapPercent = 30;  // Overlapping spaces make one of a less regular shape.

bool may_merge(const Plan& plan, TileRect space, int most_shared_cells) {
  if (space.right() > plan.width() || space.bottom() > plan.height()) return false;
  const int section = plan.sections[{space.x, space.y}];
  bool suits = true;
  int shared = 0;
  for_each_tile(space, [&](TilePos cell) {
    suits = suits && plan.sections[cell] == section && cell != plan.start && cell != plan.exit &&
            !plan.in_arena(cell) && !plan.holds_key(cell) && !plan.in_hall(cell);
    shared += int{plan.in_open_space(cell)};
  });
  return suits && shared <= most_shared_cells;
}

/// Returns how many cells were not in an open space before.
int merge(Plan& plan, TileRect space) {
  int fresh = 0;
  for_each_tile(space, [&](TilePos cell) { fresh += int{!plan.in_open_space(cell)}; });
  for_each_tile(space, [&](TilePos cell) {
    for (const TilePos way : {kRight, kDown, kRight + kDown}) {
      if (space.contains(cell + way)) plan.open(cell, way);
    }
  });
  return fresh;
}

}  // namespace

Plan add_air(Plan plan, const Order& order) {
  Random random = order.stream("air");
  const SpaceShape& shape = order.zone->spaces;
  for (int x = 0; x < plan.width(); ++x) {
    if (plan.may_open({x, 0}, kRight)) plan.open({x, 0}, kRight);
  }

  const int most_valley_cells = plan.width() * shape.valley_percent / 100;
  int valley_cells = 0;
  int wanted = order.per_100_cells(shape.share_percent * draw(random, kShareSpreadPercent) / 100);
  for (int tries = kTriesPerCell * order.size.cells();
       tries > 0 && wanted > kSmallestSpaceCells / 2; --tries) {
    TileRect space;
    space.width = draw(random, shape.width_cells);
    space.height = draw(random, shape.height_cells);
    space.x = random.below(std::max(1, plan.width() - space.width + 1));
    space.y = random.between(1, std::max(1, plan.height() - space.height));
    if (valley_cells + space.width <= most_valley_cells && random.percent(50)) space.y = 0;
    const int most_shared_cells = random.percent(kOverlapPercent) ? kMostSharedCells : 0;
    const bool too_big = space.width * space.height > wanted + kSmallestSpaceCells;
    if (too_big || !may_merge(plan, space, most_shared_cells)) continue;
    wanted -= merge(plan, space);
    if (space.y == 0) valley_cells += space.width;
  }
  return plan;
}

}  // namespace hollowrun::gen
