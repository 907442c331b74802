#include <algorithm>
#include <functional>
#include <limits>
#include <span>

#include "cells/cells.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr Range kTrialTiles{15, 28};
constexpr int kRunwayTiles = 2;
constexpr int kPrizeRoomTiles = 3;  // Each way.
constexpr int kTrialRoomTiles = 7;
constexpr int kTrialBedTiles = 2;
constexpr int kHighestStoneTiles = 3;
constexpr int kFromHolesTiles = 3;
constexpr int kCellsForEachTrial = 70;
constexpr int kMostCrowdingWithTrials = 55;
constexpr int kAttemptsWithTrials = 2;
constexpr int kDrafts = 6;
constexpr Range kPrizeGems{6, 8};
constexpr int kHeartWindowTicks = 5;  // A trial that is this tight has a heart as well.
// The narrowest window for a press, by difficulty.
constexpr std::array<int, kHardest> kLeastWindowTicks{7, 7, 7, 7, 5, 5, 4, 4, 3, 3};

/// Something in a gap, `column` tiles past the take-off and `height` above it.
struct Snag {
  int column = 0;  // 0 if there is none.
  int height = 0;
};

enum class Scarf : std::uint8_t { either, needed, spoils };

/// From one crumbling stone to the next. A test has a bot make each through the real physics.
struct Leap {
  int window_ticks = 0;
  int gap = 0;
  int rise = 0;
  int headroom = 0;  // Over the higher stone.
  Snag tooth;        // Rock that hangs down to there.
  Snag needle;       // Spikes on a pillar.
  Scarf scarf = Scarf::either;
};

// clang-format off
/// Under a roof so low that a jump is a skip.
constexpr std::array kStones{
    Leap{8, 2, 0, 2},
    Leap{8, 3, 1, 3, {1, 3}},
    Leap{7, 4, 1, 3, {1, 3}},
    Leap{7, 3, -1, 2},
    Leap{10, 3, -2, 2}};
/// Up from under an overhang, which leaves only the last moment to jump.
constexpr std::array kSteps{
    Leap{10, 5, 3, 3, {}, {}, Scarf::spoils},
    Leap{8, 6, 2, 3, {}, {}, Scarf::spoils},
    Leap{7, 3, 2, 3, {1, 3}},
    Leap{7, 5, 2, 3, {1, 3}},
    Leap{7, 4, 3, 3, {1, 3}},
    Leap{4, 4, 2, 4, {1, 3}, {2, 0}},
    Leap{10, 3, -2, 3, {1, 2}},
    Leap{7, 3, -1, 3, {1, 2}}};
/// Between spikes and the roof.
constexpr std::array kNeedles{
    Leap{9, 3, 1, 3, {}, {2, 1}},
    Leap{8, 4, -1, 4, {}, {2, 1}},
    Leap{7, 5, 2, 3, {}, {2, 1}},
    Leap{5, 4, 0, 4, {}, {2, 1}},
    Leap{5, 4, 2, 4, {1, 4}, {2, 1}},
    Leap{5, 5, -2, 4, {}, {2, 1}},
    Leap{4, 3, 2, 4, {1, 3}, {2, 0}},
    Leap{3, 4, 2, 4, {1, 3}, {3, 2}}};
/// Over spikes and on by the scarf, close under the roof, with steps between.
constexpr std::array kGlides{
    Leap{7, 3, 2, 3, {1, 3}},
    Leap{4, 3, 2, 4, {1, 3}, {2, 0}},
    Leap{9, 5, 1, 3, {}, {2, 1}, Scarf::needed},
    Leap{9, 5, 0, 4, {}, {2, 1}, Scarf::needed},
    Leap{9, 6, -1, 4, {}, {2, 1}, Scarf::needed},
    Leap{9, 6, -2, 4, {}, {2, 1}, Scarf::needed}};
// clang-format on
/// The last needs the glide.
constexpr std::array<std::span<const Leap>, 4> kKinds{kStones, kSteps, kNeedles, kGlides};

using Leaps = std::vector<Leap>;

int tightest_of(const Leaps& leaps) {
  return std::ranges::min(leaps, {}, &Leap::window_ticks).window_ticks;
}

/// As many as fit in `width` columns, with the stones between them.
Leaps draft_leaps(std::span<const Leap> kind, int width, const Order& order, Random& random) {
  Leaps leaps;
  for (int height = 0;;) {
    Leaps choices;
    for (const Leap& leap : kind) {
      const int next = height + leap.rise;
      if (leap.gap <= width && next >= 0 && next <= kHighestStoneTiles &&
          std::max(height, next) + leap.headroom <= kTrialRoomTiles &&
          leap.window_ticks >= kLeastWindowTicks.at(order.difficulty - kEasiest) &&
          leap.scarf != (order.moves.glide ? Scarf::spoils : Scarf::needed)) {
        choices.push_back(leap);
      }
    }
    if (choices.empty()) return leaps;
    leaps.push_back(random.pick(choices));
    height += leaps.back().rise;
    width -= leaps.back().gap + 1;
  }
}

/// The last leap lands on rock, whose edge can be caught, so the trial lies in the others.
Leaps choose_leaps(int width, const Order& order, Random& random) {
  const int kinds = static_cast<int>(kKinds.size()) - int{!order.moves.glide};
  const std::span<const Leap> kind = kKinds.at(random.below(kinds));
  const auto merit = [](const Leaps& leaps) {
    if (leaps.size() < 2) return std::pair(std::numeric_limits<int>::min(), 0);
    return std::pair(-tightest_of({leaps.begin(), leaps.end() - 1}),
                     static_cast<int>(leaps.size()));
  };
  Leaps best = draft_leaps(kStones, width, order, random);
  for (int draft = 0; draft < kDrafts; ++draft) {
    const Leaps leaps = draft_leaps(kind, width, order, random);
    if ((draft == 0 && leaps.size() > 1) || merit(leaps) > merit(best)) best = leaps;
  }
  return best;
}

/// Builds one trial. `along` counts columns toward the prize, and `height` rows up from the runway.
class TrialBuilder {
 public:
  TrialBuilder(Land& land, const TrialSite& site, int floor, Tile harm)
      : land_(land), site_(site), feet_row_(floor - 1), harm_(harm) {}

  void build(const Leaps& leaps, int gems) {
    int along = site_.width() - kPrizeRoomTiles - 1;
    for (const Leap& leap : leaps) along -= leap.gap + 1;
    const int lip = ++along;
    const TileRect whole = columns(lip + 1 - kRunwayTiles, site_.width());
    const TileRect bed = columns(lip + 1, site_.width() - kPrizeRoomTiles);
    land_.level.trials.push_back({whole, tile_at(lip + 1 - kRunwayTiles, 0)});
    land_.level.pits.push_back({bed.x, bed.bottom() - 1, bed.width, 1});
    land_.level.tiles.fill(bed, Tile::air);
    land_.level.tiles.fill(land_.level.pits.back(), harm_);
    land_.remove_footing(columns(lip + 1, site_.width()));
    land_.fill(whole);

    int height = 0;
    for (const Leap& leap : leaps) {
      if (along != lip) lay_stone(along, height, leap);
      span_gap(along, height, leap);
      along += leap.gap + 1;
      height += leap.rise;
    }
    furnish_prize_room(height, gems, tightest_of(leaps) <= kHeartWindowTicks);
  }

 private:
  TilePos tile_at(int along, int height) const {
    return {site_.heading > 0 ? site_.left + along : site_.right - 1 - along, feet_row_ - height};
  }
  static TileRect between(TilePos one, TilePos other) {
    return stretched_to({one.x, one.y}, other);
  }
  /// From the ceiling to the bed; `end` lies just outside.
  TileRect columns(int along, int end) const {
    return between(tile_at(along, kTrialRoomTiles - 1), tile_at(end - 1, -kTrialBedTiles));
  }
  void pile_rock(int along, int from_height, int to_height) {
    if (from_height <= to_height)
      land_.level.tiles.fill(between(tile_at(along, from_height), tile_at(along, to_height)),
                             Tile::solid);
  }
  void hang_roof(int along, int height) { pile_rock(along, height, kTrialRoomTiles - 1); }

  static int roof_of(const Leap& leap, int column) {
    return column == leap.tooth.column ? leap.tooth.height : std::max(leap.rise, 0) + leap.headroom;
  }

  /// It has the higher of the roofs at its sides.
  void lay_stone(int along, int height, const Leap& next) {
    land_.level.tiles[tile_at(along, height - 1)] = Tile::crumbling;
    hang_roof(along, std::max(last_roof_, height + roof_of(next, 1)));
  }

  void span_gap(int along, int height, const Leap& leap) {
    for (int column = 1; column <= leap.gap; ++column) {
      last_roof_ = height + roof_of(leap, column);
      hang_roof(along + column, last_roof_);
    }
    if (leap.needle.column == 0) return;
    const int top = height + leap.needle.height;
    pile_rock(along + leap.needle.column, -kTrialBedTiles, top - 1);
    land_.level.tiles[tile_at(along + leap.needle.column, top)] = Tile::spikes;
  }

  /// The far end is filled first, so that even a few gems are out of reach from the stones.
  void furnish_prize_room(int height, int gems, bool has_heart) {
    std::vector<TilePos> spots;
    for (int along = site_.width() - 1; along >= site_.width() - kPrizeRoomTiles; --along) {
      pile_rock(along, 0, height - 1);
      hang_roof(along, height + kPrizeRoomTiles + 1);
    }
    for (int up = 0; up < kPrizeRoomTiles; ++up) {
      for (int back = 1; back <= kPrizeRoomTiles; ++back)
        spots.push_back(tile_at(site_.width() - back, height + up));
    }
    if (has_heart) {
      land_.level.items.push_back({level::ItemKind::heart, spots[1]});
      spots.erase(spots.begin() + 1);
    }
    spots.resize(gems);
    for (const TilePos at : spots) land_.marks[at].filled = false;
    land_.add_pattern(GemPattern::Rank::prize, spots);
  }

  Land& land_;
  const TrialSite& site_;
  int feet_row_;
  Tile harm_;
  int last_roof_ = 0;
};

bool is_spoken_for(TilePos cell, const Plan& plan) {
  const auto has_door = [&](const Lock& lock) {
    return lock.before == cell || lock.beyond == cell;
  };
  return plan.holds_key(cell) || cell == plan.start || cell == plan.goal || plan.in_arena(cell) ||
         plan.stakes[cell] == Stake::safe || std::ranges::any_of(plan.locks, has_door);
}

/// The floor that leads only to this dead end, back from its wall.
TrialSite floor_before(TilePos end, const Strata& strata, const Plan& plan) {
  const int heading = plan.is_open(end, kLeft) ? 1 : -1;
  const Stretch last = strata.stretch_of(end);
  int wall = heading > 0 ? last.right - 1 : last.left;
  while (!strata.at(wall, end.y).open) wall -= heading;
  const auto is_clear_of_holes = [&](int x) {
    for (int near = x - kFromHolesTiles; near <= x + kFromHolesTiles; ++near) {
      if (strata.at(near, end.y).hole || strata.at(near, end.y - 1).hole) {
        if ((wall - near) * heading >= 0) return false;
      }
    }
    return true;
  };
  int width = 0;
  for (TilePos cell = end; width < kTrialTiles.most; ++width) {
    const int x = wall - heading * width;
    const Column column = strata.at(x, end.y);
    if (!column.has_floor() || !is_clear_of_holes(x)) break;
    if (!strata.stretch_of(cell).columns().contains({x, end.y})) cell.x -= heading;
    if (is_spoken_for(cell, plan)) break;
  }
  const int left = heading > 0 ? wall + 1 - width : wall;
  return {{end.y, left, left + width}, heading};
}

int trials_wanted(const Order& order, Random& random) {
  if (order.attempt >= kAttemptsWithTrials || order.exact_crowding() > kMostCrowdingWithTrials)
    return 0;
  const int most = (order.size.cells() + kCellsForEachTrial / 2) / kCellsForEachTrial;
  return std::min(random.between((most + 1) / 2, most), order.pits.count / 2);
}

}  // namespace

void reserve_trials(Strata& strata, const Plan& plan, const Order& order) {
  Random random = order.stream("trial sites");
  const int wanted = trials_wanted(order, random);
  std::vector<TrialSite> sites;
  for (const TilePos cell : shuffled_cells(plan, random)) {
    if (cell.y > 0 && plan.is_dead_end(cell) &&
        (plan.is_open(cell, kLeft) || plan.is_open(cell, kRight))) {
      sites.push_back(floor_before(cell, strata, plan));
    }
  }
  std::ranges::stable_sort(sites, std::greater{}, &TrialSite::width);
  for (const TrialSite& site : sites) {
    if (std::ssize(strata.trials) >= wanted || site.width() < kTrialTiles.least) break;
    strata.trials.push_back(site);
    for_each_tile(site.columns(), [&](TilePos at) {
      Column& column = strata.columns[at];
      column.headroom = kTrialRoomTiles;
      column.bed = kTrialBedTiles;
      column.flat = column.lintel = column.taken = true;
    });
  }
}

void build_trials(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("trials");
  for (const TrialSite& site : strata.trials) {
    const Leaps leaps = choose_leaps(site.width() - kRunwayTiles - kPrizeRoomTiles, order, random);
    TrialBuilder(land, site, strata.at(site.left, site.row).floor, order.zone->pit_tile)
        .build(leaps, draw(random, kPrizeGems));
  }
}

}  // namespace hollowrun::gen
