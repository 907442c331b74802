#include <algorithm>

#include "cells/strata.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun::gen {
namespace {

// Together these leave any two cells, one above the other, room for the narrowest shaft.
constexpr int kMostNarrowingTiles = 1;
constexpr int kMostShiftTiles = 2;
constexpr int kLeftWallTiles = 2;
constexpr int kRightWallTiles = 1;

constexpr int kRimTiles = 5;     // Solid rock down each side of the level: under the sky, a cliff.
constexpr int kMarginTiles = 2;  // For the outermost borders to wander in.
constexpr int kWanderTiles = 11;
constexpr int kWanderLengthTiles = 40;
constexpr int kChimneyTiles = 3;
constexpr int kWalledShaftTiles = 6;  // Too wide to kick up, and not too wide for crags.
constexpr int kRedraws = 4;
constexpr int kRampMouthTiles = 9;
constexpr Range kShelfTiles{2, 6};
constexpr int kBlindShelfPercent = 35;  // Against a wall, where no passage needs one.
constexpr Range kJitterTiles{-2, 2};
constexpr Range kSlackTiles{1, 3};

int level_width(const Order& order) {
  return order.size.width * order.zone->cells.width + 2 * (kRimTiles + kMarginTiles);
}

/// The borders between cells wander from row to row, so that no two line up for long.
Grid<int> wandering_edges(const Order& order, Random& random) {
  const CellShape& shape = order.zone->cells;
  const int cells = order.size.width;
  const int narrowest = shape.width - kMostNarrowingTiles;
  const std::uint64_t seed = random.next();
  Grid<int> edges(cells + 1, order.size.height);
  for_each_tile(edges.bounds(), [&](TilePos at) {
    const int wander =
        smooth_noise(seed, at.x * shape.width, at.y * shape.height, kWanderLengthTiles);
    const int sway = at.x == 0 || at.x == cells ? kMarginTiles : kWanderTiles;
    int x = kRimTiles + kMarginTiles + at.x * shape.width + wander * sway / kNoiseAmplitude +
            draw(random, kJitterTiles);
    if (at.y > 0) {
      x = std::clamp(x, edges[at + kUp] - kMostShiftTiles, edges[at + kUp] + kMostShiftTiles);
    }
    x = std::min(x, level_width(order) - kRimTiles - (cells - at.x) * narrowest);
    edges[at] = std::max(x, at.x == 0 ? kRimTiles : edges[at + kLeft] + narrowest);
  });
  return edges;
}

/// The beat of the shaft under a cell.
struct Climb {
  std::optional<Aid> aid;
  bool may_ramp = true;
};

/// The route's first climb is a chimney, and no way up comes twice running on it.
Grid<Climb> deal_climbs(const Plan& plan, const Order& order, Random& random) {
  Grid<Climb> climbs(plan.width(), plan.height());
  for_each_tile(plan.bounds(), [&](TilePos cell) { climbs[cell].aid = draw_aid(order, random); });
  const std::vector<TilePos> route = route_of(plan);
  const Climb* last = nullptr;
  for (std::size_t step = 1; step < route.size(); ++step) {
    const TilePos cell = route[step];
    if (cell + kDown != route[step - 1] || plan.is_open(cell, kDown + kLeft) ||
        plan.is_open(cell, kDown + kRight))
      continue;
    Climb& climb = climbs[cell];
    const bool kicks =
        order.moves.kick && order.zone->aid_percent.at(static_cast<std::size_t>(Aid::chimney)) > 0;
    if (last == nullptr && kicks) climb = {Aid::chimney, false};
    for (int tries = kRedraws; last != nullptr && tries > 0 && climb.aid == last->aid; --tries)
      climb.aid = draw_aid(order, random);
    last = &climb;
  }
  return climbs;
}

class Opener {
 public:
  Opener(Strata& strata, const Plan& plan, const Order& order, Random& random)
      : strata_(strata),
        plan_(plan),
        shape_(order.zone->cells),
        random_(random),
        climbs_(deal_climbs(plan, order, random)) {}

  void open_all() {
    for_each_tile(plan_.bounds(), [&](TilePos cell) {
      if (plan_.is_open(cell, kDown) && !plan_.is_open(cell, kDown + kLeft)) add_hole(cell);
    });
    for_each_tile(plan_.bounds(), [&](TilePos cell) { open_cell(cell); });
  }

 private:
  /// The columns that cells `first` to `last` share with those below, less their walls.
  Stretch overlap_below(TilePos first, TilePos last) const {
    const Grid<int>& edges = strata_.edges;
    return {first.y, std::max(edges[first], edges[first + kDown]) + kLeftWallTiles,
            std::min(edges[last + kRight], edges[last + kRight + kDown]) - kRightWallTiles};
  }

  bool needs_floor(TilePos cell) const {
    return plan_.passages(cell) == 1 || plan_.holds_key(cell);
  }

  std::optional<Stretch> holes_in(TilePos cell, int row) const {
    std::optional<Stretch> holes;
    for_each_tile(strata_.stretch_of(cell).columns(), [&](TilePos at) {
      if (strata_.at(at.x, row).hole) holes = {row, holes ? holes->left : at.x, at.x + 1};
    });
    return holes;
  }

  void add_hole(TilePos first) {
    TilePos last = first;
    while (plan_.is_open(last, kDown + kRight)) ++last.x;
    const Hole hole = last == first ? shaft_below(first) : gulf_below(first, last);
    for_each_tile(hole.columns(), [&](TilePos at) { strata_.columns[at].hole = true; });
    strata_.holes.push_back(hole);
  }

  /// In an open space, only a shelf is left at each side.
  Hole gulf_below(TilePos first, TilePos last) {
    const auto shelf = [&](TilePos cell, TilePos way) {
      const int width = draw(random_, kShelfTiles);
      return plan_.is_open(cell, way) || random_.percent(kBlindShelfPercent) ? width : 0;
    };
    Hole hole{overlap_below(first, last), true};
    hole.left += shelf(first, kLeft);
    hole.right -= shelf(last, kRight);
    return hole;
  }

  int ramp_side_below(TilePos cell) {
    const TilePos below = cell + kDown;
    const bool left = plan_.is_open(below, kLeft);
    if (left == plan_.is_open(below, kRight) || plan_.is_open(below, kDown) || needs_floor(cell) ||
        needs_floor(below) || !random_.percent(shape_.ramp_percent)) {
      return 0;
    }
    return left ? 1 : -1;
  }

  int shaft_width(std::optional<Aid> aid) {
    if (aid == Aid::chimney) return kChimneyTiles + random_.below(2);
    return uses_walls(aid) ? kWalledShaftTiles : draw(random_, shape_.shaft);
  }

  Hole shaft_below(TilePos cell) {
    const Stretch room = overlap_below(cell, cell);
    const Climb climb = climbs_[cell];
    const int ramp_side = climb.may_ramp ? ramp_side_below(cell) : 0;
    int width = shaft_width(climb.aid);
    if (ramp_side != 0)
      width = plan_.is_open(cell, {-ramp_side, 0}) ? kRampMouthTiles : room.width();
    width = std::min(width, room.width());

    int side = ramp_side;
    const std::optional<Stretch> above = holes_in(cell, cell.y - 1);
    const bool lines_up =
        above && !uses_walls(climbs_[cell + kUp].aid) && random_.percent(shape_.chimney_percent);
    if (side == 0 && above && !lines_up) {
      // Away from the shaft above, so that it has ground to start from.
      side = above->left - room.left < room.right - above->right ? 1 : -1;
    } else if (needs_floor(cell) ||
               (side == 0 && (needs_floor(cell + kDown) || plan_.is_open(cell + kDown, kDown)))) {
      // To one side, so that a dead end has some floor, and the next shaft some room.
      const Stretch end = strata_.stretch_of(needs_floor(cell) ? cell : cell + kDown);
      side =
          room.left - kLeftWallTiles - end.left < end.right - kRightWallTiles - room.right ? -1 : 1;
    }
    int left = random_.between(room.left, room.right - width);
    if (lines_up) left = above->left;
    if (side != 0) left = side < 0 ? room.left : room.right;
    left = std::clamp(left, room.left, room.right - width);
    Hole hole{{cell.y, left, left + width}};
    hole.ramped = ramp_side != 0;
    hole.aid = climb.aid;
    return hole;
  }

  /// A side with no passage ends in a wall, which may close in as far as the cell's holes.
  void open_cell(TilePos cell) {
    const Stretch whole = strata_.stretch_of(cell);
    Stretch inner{cell.y, whole.left + kLeftWallTiles, whole.right - kRightWallTiles};
    const std::optional<Stretch> above = holes_in(cell, cell.y - 1);
    const std::optional<Stretch> below = holes_in(cell, cell.y);
    if ((above || below) && !needs_floor(cell)) {
      const Stretch one = above ? *above : *below;
      const Stretch other = below ? *below : *above;
      const bool tight = !below || !above || random_.percent(shape_.chimney_percent);
      const int slack = tight ? 0 : draw(random_, kSlackTiles);
      inner.left = std::max(inner.left, std::min(one.left, other.left) - slack);
      inner.right = std::min(inner.right, std::max(one.right, other.right) + slack);
    }
    if (plan_.is_open(cell, kLeft)) inner.left = whole.left;
    if (plan_.is_open(cell, kRight)) inner.right = whole.right;
    if (cell == TilePos{0, 0}) inner.left = kRimTiles;
    if (cell == TilePos{plan_.width() - 1, 0}) inner.right = strata_.width() - kRimTiles;
    for_each_tile(inner.columns(), [&](TilePos at) { strata_.columns[at].open = true; });
  }

  Strata& strata_;
  const Plan& plan_;
  const CellShape& shape_;
  Random& random_;
  Grid<Climb> climbs_;
};

}  // namespace

Strata open_strata(const Plan& plan, const Order& order) {
  Random random = order.stream("openings");
  const CellShape& shape = order.zone->cells;
  Strata strata{.edges = wandering_edges(order, random)};
  strata.columns = {level_width(order), plan.height(),
                    Column{.headroom = static_cast<std::uint8_t>(shape.tunnel.least)}};
  Opener(strata, plan, order, random).open_all();
  return strata;
}

}  // namespace hollowrun::gen
