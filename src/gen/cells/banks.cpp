#include <algorithm>

#include "cells/strata.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kTriesEachHeight = 4;
constexpr int kTerracePercent = 25;  // Of the gentle steps, those that are level.
constexpr int kLowestBankTiles = 1;
constexpr Range kCragFootTiles{3, 7};
constexpr Range kHollowTiles{1, 2};

/// The depth in half tiles of a floor's edge, on the side that `direction` comes from.
int near_edge_halves(const Column& column, int direction) {
  const level::Profile profile = level::profile_of(column.slope);
  return 2 * column.floor - (direction > 0 ? profile.left_halves : profile.right_halves);
}

/// Piles a hillside against one closed end of a stratum.
class Bank {
 public:
  Bank(Strata& strata, TilePos end, int direction, Random& random)
      : strata_(strata), end_(end), direction_(direction), random_(random) {}

  /// Starts at row `top`, or as little below it as leaves room to get down.
  void raise(int top, int gentle_percent) {
    for (; top <= strata_.columns[end_].top() - kLowestBankTiles; ++top) {
      for (int tries_left = kTriesEachHeight - 1; tries_left >= 0; --tries_left) {
        if (draft(top, gentle_percent * tries_left / (kTriesEachHeight - 1))) return build();
      }
    }
  }

 private:
  int next_x() const { return end_.x + direction_ * static_cast<int>(draft_.size()); }

  bool add_column(int edge_halves, int fall_halves) {
    const int x = next_x();
    Column column = strata_.at(x, end_.y);
    if (!column.has_floor() || column.flat || column.banked) return false;
    if (edge_halves >= near_edge_halves(column, direction_)) return false;
    lay_floor(column, edge_halves, fall_halves, direction_);
    column.banked = true;
    draft_.push_back(column);
    if (end_.y == 0) return column.top() >= column.highest;
    for (int near = x - 1; near <= x + 1; ++near) {
      if (!strata_.at(near, end_.y).open) continue;
      const Column above = strata_.at(near, end_.y - 1);
      // Beside a tall hall a column has more headroom than the hole over it has made room for.
      const int highest = above.hole ? above.highest + std::max(0, column.headroom - above.headroom)
                                     : roof_over(strata_, near, end_.y, 1) + column.headroom;
      if (column.top() < highest) return false;
    }
    return true;
  }

  bool draft(int y, int gentle_percent) {
    draft_.clear();
    while (2 * y != near_edge_halves(strata_.at(next_x(), end_.y), direction_)) {
      if (!random_.percent(gentle_percent)) {
        if (!add_column(2 * y++, 2)) return false;
      } else if (random_.percent(kTerracePercent)) {
        if (!add_column(2 * y, 0) || !add_column(2 * y, 0)) return false;
      } else {
        if (!add_column(2 * y, 1) || !add_column(2 * y + 1, 1)) return false;
        ++y;
      }
    }
    return true;
  }

  void build() {
    TilePos at = end_;
    for (const Column& column : draft_) {
      strata_.columns[at] = column;
      at.x += direction_;
    }
  }

  Strata& strata_;
  TilePos end_;
  int direction_;
  Random& random_;
  std::vector<Column> draft_;
};

void bank_end(Strata& strata, TilePos end, int direction, const CellShape& shape, Random& random) {
  const int gentle_percent =
      100 * shape.gentle_weight / (shape.gentle_weight + shape.steep_weight + shape.cliff_weight);
  const Column above = strata.at(end.x, end.y - 1);
  const Column lip = strata.at(end.x - direction, end.y - 1);
  Bank bank(strata, end, direction, random);
  if (above.hole) {
    if (!strata.columns[end].ramp && !random.percent(shape.ramp_percent)) return;
    bank.raise(lip.has_floor() ? lip.floor : above.floor + 2, gentle_percent);
  } else if (random.percent(shape.ramp_percent)) {
    const int rise = draw(random, end.y == 0 ? kCragFootTiles : kHollowTiles);
    bank.raise(strata.columns[end].top() - rise, gentle_percent);
  }
}

/// A ramp that runs from a lip toward a wall, with nothing above, needs only a sloping tunnel.
bool is_tunnel(const Strata& strata, const Hole& hole) {
  const auto runs_from = [&](int lip, int first, int wall) {
    return strata.at(lip, hole.row).has_floor() && strata.at(first, hole.row + 1).banked &&
           strata.at(first, hole.row + 1).top() <= strata.at(lip, hole.row).floor + 1 &&
           !strata.at(wall, hole.row).open;
  };
  for (int x = hole.left - 1; x <= hole.right; ++x) {
    if (strata.at(x, hole.row - 1).hole || strata.at(x, hole.row + 1).hole) return false;
  }
  return !hole.wide && hole.row > 0 &&
         (runs_from(hole.left - 1, hole.left, hole.right) ||
          runs_from(hole.right, hole.right - 1, hole.left - 1));
}

/// A hole's floor line is only there for its ceiling to follow, so it must keep above any bank.
void follow_banks(Strata& strata, const Hole& hole) {
  const bool tunnel = is_tunnel(strata, hole);
  for_each_tile(hole.columns(), [&](TilePos at) {
    Column& column = strata.columns[at];
    const Column below = strata.columns[at + kDown];
    if (!tunnel && below.top() >= column.top()) return;
    column.floor = below.floor;
    column.slope = below.slope;
  });
}

}  // namespace

void raise_banks(Strata& strata, const Order& order) {
  Random random = order.stream("banks");
  for_each_tile({1, 0, strata.width() - 2, strata.rows()}, [&](TilePos at) {
    if (!strata.columns[at].has_floor()) return;
    for (const int direction : {1, -1}) {
      if (strata.at(at.x - direction, at.y).open) continue;
      bank_end(strata, at, direction, order.zone->cells, random);
    }
  });
  for (const Hole& hole : strata.holes) follow_banks(strata, hole);
}

}  // namespace hollowrun::gen
