#include <algorithm>

#include "cells/strata.hpp"
#include "hollowrun/core/hash.hpp"
#include "hollowrun/core/random.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr int kDraftDepthTiles = 100;  // Floors are drawn this low, then lifted to fit the sky.
constexpr int kLookAheadTiles = 3;
constexpr int kTallestCliffTiles = 3;
constexpr int kLeastSkyTiles = 8;
constexpr int kLongClimbTiles = 4;
constexpr int kColumnPairsPerSlack = 4;
constexpr int kEasingPercent = 30;  // Of the steps in a long climb, those that are gentle.
constexpr int kMostHillShiftTiles = 1000;
// Past this crowding, every so much more makes each flat a tile longer.
constexpr int kUsualCrowding = 20;
constexpr int kCrowdingPerFlatTile = 6;

enum class Hillside : std::uint8_t { gentle, steep, cliff };

int swell(std::uint64_t seed, int x, int y, Wave wave) {
  return smooth_noise(seed, x, y, wave.length) * wave.height;
}

/// Sets how high each floor may be: under the stratum above, and so that from there it can always
/// get down in time by steep slopes.
void limit_floors(Strata& strata, int row) {
  for (int x = strata.width() - 1; x >= 0; --x) {
    Column& column = strata.columns[{x, row}];
    for (int near = x - 2; near <= x + 2; ++near) {
      column.highest =
          std::max(column.highest, strata.at(near, row - 1).underside() + column.headroom);
    }
    // Slack here and there keeps a long descent from being one ruled line.
    const bool steep = !column.flat && hash_of(row, x / 2) % kColumnPairsPerSlack != 0;
    column.highest = std::max(column.highest, strata.at(x + 1, row).highest - int{steep});
  }
}

/// Walks along one stratum, following a wavy line with flats, slopes and cliffs.
class FloorWalker {
 public:
  FloorWalker(Strata& strata, int row, std::vector<int> line, const Order& order, Random& random)
      : strata_(strata),
        row_(row),
        line_(std::move(line)),
        shape_(order.zone->cells),
        extra_flat_(std::max(0, order.crowding() - kUsualCrowding) / kCrowdingPerFlatTile +
                    order.attempt),
        random_(random),
        y_(wanted(0)) {}

  void walk() {
    y_ = std::max(y_, column(0).highest);
    while (x_ < strata_.width()) {
      for (int left = draw(random_, flat_here()) + extra_flat_; left > 0; --left) {
        if (!step(0)) break;
      }
      walk_hillside();
    }
  }

 private:
  Column column(int x) const { return strata_.at(x, row_); }
  Range flat_here() const {
    return row_ == 0 ? shape_.flat : strata_.caves[x_]->flat.value_or(shape_.flat);
  }
  int wanted(int x) const {
    x = std::min(x + kLookAheadTiles, strata_.width() - 1);
    return std::max(line_[x], column(x).highest);
  }

  Hillside choose_hillside() {
    const int pick =
        random_.below(shape_.gentle_weight + shape_.steep_weight + shape_.cliff_weight);
    if (pick < shape_.gentle_weight) return Hillside::gentle;
    return pick < shape_.gentle_weight + shape_.steep_weight ? Hillside::steep : Hillside::cliff;
  }

  void walk_hillside() {
    const Hillside hillside = choose_hillside();
    const bool forced = y_ < column(x_ + 1).highest;
    const int fall = forced ? 1 : sign(wanted(x_) - y_);
    if (hillside == Hillside::cliff && !forced) return drop_cliff();
    // A gentle hill is steep only in the middle of a long climb.
    for (bool first = true; fall != 0 && (first || sign(wanted(x_) - y_) == fall); first = false) {
      const bool gentle = (hillside == Hillside::gentle &&
                           (first || magnitude(wanted(x_) - y_) < kLongClimbTiles)) ||
                          (!first && random_.percent(kEasingPercent));
      if (!(gentle && step(fall, 2)) && !step(fall, 1)) return;
    }
  }

  void drop_cliff() {
    const int fall = std::clamp(wanted(x_) - y_, -kTallestCliffTiles, kTallestCliffTiles);
    if (magnitude(fall) < 2 || x_ < 2 || column(x_ - 1).flat || column(x_).flat) return;
    const bool after_flat = column(x_ - 1).top() == y_ && column(x_ - 2).top() == y_;
    if (after_flat && y_ + fall >= column(x_ + 2).highest && y_ + fall >= column(x_ + 1).highest &&
        y_ + fall >= column(x_).highest) {
      y_ += fall;
    }
  }

  /// Lays `width` columns that fall by `fall` in all, if they fit.
  bool step(int fall, int width = 1) {
    if (x_ + width > strata_.width() || y_ + fall < column(x_ + width).highest) return false;
    for (int x = x_; x < x_ + width; ++x) {
      if ((fall != 0 && column(x).flat) || std::min(y_, y_ + fall) < column(x).highest)
        return false;
    }
    for (int part = 0; part < width; ++part, ++x_) {
      lay_floor(strata_.columns[{x_, row_}], 2 * y_ + part * fall, 2 * fall / width, 1);
    }
    y_ += fall;
    return true;
  }

  Strata& strata_;
  int row_;
  std::vector<int> line_;
  const CellShape& shape_;
  int extra_flat_;
  Random& random_;
  int x_ = 0;
  int y_;  // The floor at the left edge of column `x_`.
};

void fit_under_sky(Strata& strata, int sky_tiles) {
  int summit = strata.at(0, 0).top();
  for (int x = 0; x < strata.width(); ++x) summit = std::min(summit, strata.at(x, 0).top());
  for_each_tile(strata.columns.bounds(), [&](TilePos at) {
    Column& column = strata.columns[at];
    column.floor -= summit - sky_tiles;
    column.highest = at.y == 0 ? kLeastSkyTiles : column.highest - (summit - sky_tiles);
  });
}

}  // namespace

void lay_floor(Column& column, int edge_halves, int fall_halves, int direction) {
  const int low_halves = std::max(edge_halves, edge_halves + fall_halves);
  const bool rises = fall_halves * direction < 0;
  column.floor = (low_halves + 1) / 2;
  if (fall_halves == 0) {
    column.slope = Tile::air;
  } else if (magnitude(fall_halves) == 2) {
    column.slope = rises ? Tile::slope_up : Tile::slope_down;
  } else if (low_halves % 2 == 0) {
    column.slope = rises ? Tile::gentle_up_low : Tile::gentle_down_low;
  } else {
    column.slope = rises ? Tile::gentle_up_high : Tile::gentle_down_high;
  }
}

void shape_floors(Strata& strata, const Order& order) {
  Random random = order.stream("floors");
  const CellShape& shape = order.zone->cells;
  const std::uint64_t strata_seed = random.next();
  for (int row = 0; row < strata.rows(); ++row) {
    const std::uint64_t hills_seed = random.next();
    const int offset = random.below(kMostHillShiftTiles);
    const int depth = row * shape.height;
    std::vector<int> line(strata.width());
    for (int x = 0; x < strata.width(); ++x) {
      int swells = swell(strata_seed, x, depth, shape.strata) +
                   swell(hills_seed, x + offset, 0, shape.hills);
      if (row == 0) {
        swells += swell(~hills_seed, x + offset, 0, shape.skyline) -
                  shape.skyline.height * kNoiseAmplitude / 2;
      }
      line[x] = (kDraftDepthTiles + depth) + swells / kNoiseAmplitude;
    }
    limit_floors(strata, row);
    FloorWalker(strata, row, std::move(line), order, random).walk();
  }
  fit_under_sky(strata, shape.sky);
  if (strata.arena) {
    for_each_tile(strata.arena->columns(), [&](TilePos at) {
      strata.columns[at].floor += kArenaSinkTiles;
      strata.columns[at].headroom = kArenaHeightTiles;
    });
  }
}

}  // namespace hollowrun::gen
