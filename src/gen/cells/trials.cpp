#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "cells/cells.hpp"
#include "cells/trial_yard.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

constexpr Range kTrialTiles{17, 42};
constexpr int kFromHolesTiles = 3;
constexpr int kCellsForEachTrial = 70;
constexpr int kMostCrowdingWithTrials = 55;
constexpr int kAttemptsWithTrials = 2;
constexpr int kIdeaTrialPercent = 60;
constexpr int kRampDepthTiles = 2;

/// A trial that is not of leaps comes in three grades. The last has a heart as well.
constexpr int kTopGrade = 2;
int grade_of(const Order& order) { return std::min((order.difficulty - kEasiest) / 3, kTopGrade); }

void build_rope_chain(TrialYard& yard) {
  constexpr int kFirstRope = 5;
  constexpr int kLeastPitch = 8;
  constexpr int kTipHeight = 2;
  const int grade = grade_of(yard.order);
  const int last_flight = 5 + int{grade > 0};
  std::vector<int> ropes{kFirstRope};
  for (int spare = yard.room() - kFirstRope - last_flight; spare >= kLeastPitch;) {
    const int pitch = std::min(spare, kLeastPitch + yard.random.between(grade / 2, grade));
    ropes.push_back(ropes.back() + pitch);
    spare -= pitch;
  }
  yard.dig(ropes.back() + last_flight);
  for (const int along : ropes) {
    for (int height = kTipHeight; height < kTrialRoomTiles; ++height)
      yard.put(along, height, Tile::rope);
  }
  yard.furnish_prize_room(0, grade == kTopGrade);
}

/// The prize lies too far and too high for any jump but a slide's, off the ramp. The slide starts
/// on a knoll, so it is the same whatever ground lies behind the pennant.
void build_ramp(TrialYard& yard) {
  constexpr int kKnoll = 2;
  constexpr int kRamp = kKnoll + kRampDepthTiles + 3;
  const int grade = grade_of(yard.order);
  yard.dig(std::min(yard.room(), kRamp + 7 + grade + yard.random.below(2)), kRamp);
  yard.lay_slope(kKnoll - 1, 0, 1);
  yard.pile_rock(kKnoll, -kRampDepthTiles - 1, 0);
  for (int down = 0; down <= kRampDepthTiles; ++down) yard.lay_slope(kKnoll + 1 + down, -down, -1);
  yard.put(kRamp - 1, -kRampDepthTiles - 1, Tile::solid);
  yard.lay_slope(kRamp, -kRampDepthTiles, 1);
  yard.furnish_prize_room(3 + int{grade > 0}, grade == kTopGrade);
}

/// Each draught stands between two spiked posts, and a crumbling stone parts it from the next.
void build_threaded_draughts(TrialYard& yard) {
  constexpr int kPitch = 11;
  constexpr int kDraughtTop = 4;
  const int grade = grade_of(yard.order);
  const int length = (yard.room() + 1) / kPitch * kPitch - 1;
  yard.dig(length);
  for (int from = 0; from < length; from += kPitch) {
    if (from > 0) yard.put(from, -1, Tile::crumbling);
    yard.stand_needle(from + 3, int{grade > 0});
    for (int height = -1; height <= kDraughtTop; ++height) {
      yard.put(from + 5, height, Tile::updraught);
      if (grade < kTopGrade) yard.put(from + 6, height, Tile::updraught);
    }
    yard.stand_needle(from + 8 - int{grade == kTopGrade}, yard.random.between(1, 2));
  }
  yard.furnish_prize_room(0, grade == kTopGrade);
}

struct TrialDesign {
  Feature feature{};
  Range width;
  int bed = 0;  // How deep it digs.
  void (*build)(TrialYard& yard) = nullptr;
};

/// The first fits any site and any zone.
constexpr std::array kTrialDesigns{
    TrialDesign{Feature::crumbling, {kTrialTiles.least, 32}, 2, build_leaps},
    TrialDesign{Feature::ropes, {24, kTrialTiles.most}, 2, build_rope_chain},
    TrialDesign{Feature::hill, {19, 22}, kRampDepthTiles + 1, build_ramp},
    TrialDesign{Feature::draughts, {kTrialTiles.least, 37}, 2, build_threaded_draughts}};

/// The zone's own idea about half the time, and otherwise leaps or another of its features.
const TrialDesign& choose_design(int width, const Order& order, Random& random) {
  const BeatShape& beats = order.zone->beats;
  std::vector<const TrialDesign*> choices{&kTrialDesigns.front()};
  for (const TrialDesign& design : kTrialDesigns) {
    if (width < design.width.least || (design.feature == Feature::hill && !order.moves.slide))
      continue;
    if (design.feature == beats.idea) {
      if (random.percent(kIdeaTrialPercent)) return design;
    } else if (beats.weights.at(static_cast<std::size_t>(design.feature)) > 0) {
      choices.push_back(&design);
    }
  }
  return *random.pick(choices);
}

bool is_spoken_for(TilePos cell, const Plan& plan) {
  const auto has_door = [&](const Lock& lock) {
    return lock.before == cell || lock.beyond == cell;
  };
  return plan.holds_key(cell) || cell == plan.start || cell == plan.exit || plan.in_arena(cell) ||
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

int trials_wanted(const Strata& strata, const Order& order, Random& random) {
  if (order.attempt >= kAttemptsWithTrials || order.exact_crowding() > kMostCrowdingWithTrials)
    return 0;
  const int most = (order.size.cells() + kCellsForEachTrial / 2) / kCellsForEachTrial;
  return std::min(random.between((most + 1) / 2, most),
                  (order.pits.count - strata.hall_pits()) / 2);
}

}  // namespace

void reserve_trials(Strata& strata, const Plan& plan, const Order& order) {
  Random random = order.stream("trial sites");
  const int wanted = trials_wanted(strata, order, random);
  std::vector<TrialSite> sites;
  for (const TilePos cell : shuffled_cells(plan, random)) {
    if (cell.y > 0 && plan.is_dead_end(cell) &&
        (plan.is_open(cell, kLeft) || plan.is_open(cell, kRight))) {
      sites.push_back(floor_before(cell, strata, plan));
    }
  }
  std::ranges::stable_sort(sites, std::greater{}, &TrialSite::width);
  for (TrialSite site : sites) {
    if (std::ssize(strata.trials) >= wanted || site.width() < kTrialTiles.least) break;
    const TrialDesign& design = choose_design(site.width(), order, random);
    const int spare = std::max(site.width() - design.width.most, 0);
    (site.heading > 0 ? site.left : site.right) += site.heading * spare;
    site.feature = design.feature;
    strata.trials.push_back(site);
    for_each_tile(site.columns(), [&](TilePos at) {
      Column& column = strata.columns[at];
      column.headroom = kTrialRoomTiles;
      column.bed = design.bed;
      column.flat = column.lintel = column.taken = true;
    });
  }
}

void build_trials(Land& land, const Strata& strata, const Order& order) {
  Random random = order.stream("trials");
  for (const TrialSite& site : strata.trials) {
    const TrialDesign& design =
        *std::ranges::find(kTrialDesigns, site.feature, &TrialDesign::feature);
    TrialYard yard(land, site, strata.at(site.left, site.row).floor, design.bed, order, random);
    design.build(yard);
  }
}

}  // namespace hollowrun::gen
