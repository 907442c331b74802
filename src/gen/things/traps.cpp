#include <algorithm>

#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;
using level::Trap;
using level::TrapBed;
using level::TrapKind;

constexpr int kQuickTrapsDifficulty = 7;
constexpr int kSlowPeriodTicks = level::kCycleTicks / 2;
constexpr int kQuickPeriodTicks = level::kCycleTicks / 3;
constexpr int kShortestDropTiles = 3;
constexpr int kBetweenLanesTiles = 3;
constexpr Range kDartLaneTiles{4, 9};
constexpr int kPerchedLaneTiles = 6;
constexpr int kJumpedLaneTiles = 3;
constexpr int kRowSpacingTiles = 3;
constexpr int kLongestRow = 3;

class Trapper {
 public:
  Trapper(Placer& placer, TrapKind kind, int missing)
      : placer_(placer), land_(placer.land), kind_(kind), missing_(missing) {}

  /// Each way is tried all over the level before the next, which is less good or less natural.
  int place_all(const Quota& quota) {
    const auto scatter = [&](int count, auto attempt) {
      placer_.scatter_harm(count, quota, attempt);
    };
    if (design_.falls_in_quakes && placer_.order.goal == level::Goal::heist) {
      for (const TilePos cell : way_back(placer_.plan)) {
        if (missing_ > 0 && placer_.plan.stakes[cell] != Stake::safe)
          placer_.try_cell(cell, [&](TilePos at) { return upright_row(at); });
      }
    }
    if (design_.keeps_to_floor) {
      for (const int reach : {kPerchedLaneTiles, kJumpedLaneTiles})
        scatter(missing_, [&](TilePos at) { return along_floor(at, reach); });
    } else if (design_.bed == TrapBed::wall) {
      scatter(missing_ / 2, [&](TilePos at) { return across_jump(at); });
      scatter(missing_, [&](TilePos at) { return along_floor(at, kPerchedLaneTiles); });
      scatter(missing_, [&](TilePos at) { return across_jump(at); });
      scatter(missing_, [&](TilePos at) { return along_floor(at, kJumpedLaneTiles); });
    } else if (design_.bed == TrapBed::lava) {
      fire_lava_pits();
      scatter(missing_, [&](TilePos at) { return fireball_in_vent(at); });
    } else {
      scatter(missing_, [&](TilePos at) { return upright_row(at); });
    }
    return missing_;
  }

 private:
  level::Timing draw_timing() {
    if (design_.falls_in_quakes) return {level::kCycleTicks, 0};
    const bool quick = placer_.order.difficulty >= kQuickTrapsDifficulty && design_.quickens;
    const int period = quick ? kQuickPeriodTicks : kSlowPeriodTicks;
    return {period, placer_.random.below(period)};
  }

  int add(const Trap& trap) {
    land_.level.traps.push_back(trap);
    land_.fill(lane_of(trap));
    --missing_;
    return 1;
  }

  /// The two tiles of floor beside a lane, to wait on.
  bool has_waiting_room(TilePos at, int side) const {
    const std::optional<TilePos> next = next_on_floor(land_, at, side);
    return next && next->y == at.y && land_.tile(*next + kDown) == Tile::solid &&
           !land_.mark(*next).filled && next_on_floor(land_, *next, side);
  }

  bool upright(TilePos foot, level::Timing timing) {
    if (!land_.is_free_floor({foot.x, foot.y, 1, 1}) || land_.mark(foot).under_drop ||
        !has_waiting_room(foot, -1) || !has_waiting_room(foot, 1)) {
      return false;
    }
    Trap trap{.kind = kind_, .at = foot, .timing = timing};
    if (design_.bed == TrapBed::floor) {
      trap.reach_tiles = natural_reach_tiles(trap, land_.level.tiles);
    } else {
      trap.reach_tiles = land_.air_run(foot, kUp, design_.tallest_room_tiles);
      trap.at.y -= trap.reach_tiles - 1;
      if (trap.reach_tiles < kShortestDropTiles || !land_.is_rock({foot.x, trap.at.y - 1, 1, 1}))
        return false;
    }
    const TileRect lane = lane_of(trap);
    const auto has_no_deck = [&](TilePos at) { return !is_one_way(land_.tile(at)); };
    if (!land_.is_unclaimed(lane) || !land_.all(lane.grown(1), has_no_deck) ||
        !may_endanger(land_, lane)) {
      return false;
    }
    record_hazard(land_, lane, foot + kLeft, foot + kRight);
    land_.remove_footing({foot.x, foot.y, 1, 1});
    land_.take({foot.x - 2, foot.y - 1, 5, 3});
    return add(trap) > 0;
  }

  /// Up to three in a row, striking one after another, so that they can be run in one go.
  int upright_row(TilePos foot) {
    level::Timing timing = draw_timing();
    const int wanted = std::min(missing_, placer_.random.between(1, kLongestRow));
    int count = 0;
    for (; count < wanted && upright(foot, timing); ++count) {
      foot.x += kRowSpacingTiles;
      if (design_.falls_in_quakes) continue;
      timing.phase_ticks = (timing.phase_ticks + timing.period_ticks * 7 / 8) % timing.period_ticks;
    }
    return count;
  }

  Trap fireball_over(TilePos lava) {
    Trap trap{.kind = kind_, .at = lava + kUp, .timing = draw_timing()};
    trap.reach_tiles = natural_reach_tiles(trap, land_.level.tiles);
    return trap;
  }

  void fire_lava_pits() {
    for (const Hazard& hazard : land_.hazards) {
      const TileRect area = hazard.area;
      // In the middle of a pit, or in the gap at one end of a lake's walkway.
      const TilePos source{area.x + int{area.width == 3 || area.width == 4}, area.bottom() - 1};
      const bool is_fired = land_.mark(source + kUp + kUp).filled;
      if (missing_ == 0 || land_.tile(source) != Tile::lava || is_fired ||
          !may_endanger(land_, area))
        continue;
      add(fireball_over(source));
    }
  }

  int fireball_in_vent(TilePos lip) {
    const std::optional<TileRect> vent = dig_pit(land_, lip, 1, Tile::lava);
    return vent ? add(fireball_over({vent->x, vent->y})) : 0;
  }

  /// Whether a lane that is laid from this footing would reach into a safe way.
  bool spills(TileRect lane, TilePos from) const {
    const auto may_harm = [&](TilePos at) {
      return placer_.plan.stakes[land_.mark(at).cell()] != Stake::safe;
    };
    return may_harm(from) && !land_.all(lane, may_harm);
  }

  /// From a wall, over the heads of those who stand, into the way of those who jump.
  int across_jump(TilePos foot) {
    const TilePos middle = foot + TilePos{0, -2};
    if (!land_.mark(middle).in_jump) return 0;
    const int facing = placer_.random.either_way();
    const int behind = land_.air_run(middle, {-facing, 0}, kDartLaneTiles.most);
    const TilePos muzzle{middle.x - facing * (behind - 1), middle.y};
    const int reach = land_.air_run(muzzle, {facing, 0}, kDartLaneTiles.most);
    if (behind == 0 || reach < kDartLaneTiles.least ||
        !land_.is_rock({muzzle.x - facing, muzzle.y, 1, 1})) {
      return 0;
    }
    const Trap trap{kind_, muzzle, facing, reach, draw_timing()};
    const TileRect lane = lane_of(trap);
    const auto is_overhead = [&](TilePos at) {
      return !land_.mark(at).taken && land_.ground_below(at).y >= at.y + 2 &&
             !is_slope(land_.tile(at + TilePos{0, 2}));
    };
    const auto has_no_lane = [&](TilePos at) { return !land_.mark(at).filled; };
    if (!land_.all(lane, is_overhead) || !land_.all(lane.grown(kBetweenLanesTiles), has_no_lane) ||
        !may_endanger(land_, lane) || spills(lane, foot)) {
      return 0;
    }
    record_hazard(land_, lane, foot, foot);
    return add(trap);
  }

  /// From a stump. A long lane has a perch over its middle.
  int along_floor(TilePos left_end, int reach) {
    const TileRect floor{left_end.x, left_end.y, reach + 3, 1};
    const TileRect room{floor.x, floor.y - 4, floor.width, 5};
    const auto in_view = [&](TilePos at) { return !land_.mark(at).under_drop; };
    if (!land_.is_free_floor(floor) || !land_.is_unclaimed(room) || !land_.all(floor, in_view) ||
        !may_endanger(land_, floor) || spills(floor, left_end)) {
      return 0;
    }
    const int facing = placer_.random.either_way();
    const TilePos stump{facing > 0 ? floor.x + 1 : floor.right() - 2, floor.y};
    const Trap trap{kind_, stump + TilePos{facing, 0}, facing, reach, draw_timing()};
    const TileRect lane = lane_of(trap);
    record_hazard(land_, room, left_end, {floor.right() - 1, floor.y});
    land_.level.tiles[stump] = Tile::solid;
    if (reach == kPerchedLaneTiles)
      land_.level.tiles.fill({lane.x + 2, lane.y - 1, 2, 1}, Tile::platform);
    land_.remove_footing({floor.x + 1, floor.y, floor.width - 2, 1});
    land_.take(room);
    return add(trap);
  }

  Placer& placer_;
  Land& land_;
  TrapKind kind_;
  const level::TrapDesign& design_ = design_of(kind_);
  int missing_;
};

}  // namespace

void top_up_traps(Placer& placer) {
  for (const TrapQuota& quota : placer.order.traps) {
    const bool in_arena = placer.order.boss != nullptr && quota.kind == kArenaTrap;
    const auto made = std::ranges::count(placer.land.level.traps, quota.kind, &Trap::kind);
    const int missing = quota.count + (in_arena ? kArenaCrushers : 0) - static_cast<int>(made);
    if (missing > 0) {
      quota.check(quota.count - Trapper(placer, quota.kind, missing).place_all(quota));
    }
  }
}

}  // namespace hollowrun::gen
