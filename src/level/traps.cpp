#include <algorithm>
#include <array>

#include "hollowrun/level/clockwork.hpp"
#include "hollowrun/level/moods.hpp"

namespace hollowrun::level {
namespace {

constexpr int kWarningTicks = 36;
constexpr int kDartTicksPerTile = 4;
constexpr int kIcicleSquareTicksPerTile = 130;
constexpr int kCrusherFallTicks = 8;
constexpr int kCrusherRiseTicks = 24;
constexpr int kGasRiseTicks = 12;
constexpr int kRubbleFallTicks = 18;
constexpr int kSpearThrustTicks = 5;
constexpr int kDrillRecoilTicks = 8;

int third_of_period(const Trap& trap) { return trap.timing.period_ticks / 3; }
int dart_ticks(const Trap& trap) { return trap.reach_tiles * kDartTicksPerTile; }
int icicle_ticks(const Trap& trap) {
  return square_root(trap.reach_tiles * kIcicleSquareTicksPerTile);
}

/// As long as a strike can be that must not hurt twice.
int three_eighths_of_period(const Trap& trap) { return trap.timing.period_ticks * 3 / 8; }
int half_of_period(const Trap& trap) { return trap.timing.period_ticks / 2; }

/// Out to `length` and back, slowest at the turn.
int out_and_back(int length, int tick, int duration) {
  return 4 * length * tick / duration * (duration - tick) / duration;
}

/// The part of an upright lane from `top` to `bottom`, both measured down from its upper end.
Box stretch_of(const Trap& trap, int half_width, int top, int bottom) {
  const Box lane = box_of(lane_of(trap));
  return {lane.centre().x - half_width, lane.top + std::max(top, 0), lane.centre().x + half_width,
          std::min(lane.top + bottom, lane.bottom)};
}

Box dart_harm(const Trap& trap, int tick, int duration) {
  const Box lane = box_of(lane_of(trap));
  const int flown = tiles(0.3) + (to_units(trap.reach_tiles) - tiles(0.6)) * tick / duration;
  const Vec at{trap.facing > 0 ? lane.left + flown : lane.right - flown, lane.centre().y};
  return {at.x - tiles(0.3), at.y - tiles(0.1), at.x + tiles(0.3), at.y + tiles(0.1)};
}

Box gas_harm(const Trap& trap, int tick, int /*duration*/) {
  const int length = to_units(trap.reach_tiles);
  const int risen = length * std::min(tick + 1, kGasRiseTicks) / kGasRiseTicks;
  return stretch_of(trap, tiles(0.42), length - risen, length);
}

Box icicle_harm(const Trap& trap, int tick, int duration) {
  const int top = (to_units(trap.reach_tiles) - tiles(0.9)) * tick * tick / (duration * duration);
  return stretch_of(trap, tiles(0.2), top, top + tiles(0.9));
}

Box fireball_harm(const Trap& trap, int tick, int duration) {
  const int length = to_units(trap.reach_tiles);
  const int top = length - out_and_back(length, tick, duration);
  return stretch_of(trap, tiles(0.35), top, top + tiles(0.7));
}

Box crusher_harm(const Trap& trap, int tick, int duration) {
  const int length = to_units(trap.reach_tiles);
  const int lowered = std::min({length, length * (tick + 1) / kCrusherFallTicks,
                                length * (duration - tick) / kCrusherRiseTicks});
  return stretch_of(trap, tiles(0.48), 0, lowered);
}

int rubble_ticks(const Trap& /*trap*/) { return kQuakeTicks - kWarningTicks; }

/// A stream, whose head falls first and whose tail falls last.
Box rubble_harm(const Trap& trap, int tick, int duration) {
  const int length = to_units(trap.reach_tiles);
  const auto fallen = [&](int ticks) {
    return length * std::clamp(ticks, 0, kRubbleFallTicks) / kRubbleFallTicks;
  };
  return stretch_of(trap, tiles(0.42), fallen(tick + kRubbleFallTicks - duration),
                    fallen(tick + 1));
}

/// The part of a level lane from `near` to `far`, both measured out from its wall.
Box run_of(const Trap& trap, int near, int far, int height) {
  const Box lane = box_of(lane_of(trap));
  return {trap.facing > 0 ? lane.left + near : lane.right - far, lane.bottom - height,
          trap.facing > 0 ? lane.left + far : lane.right - near, lane.bottom};
}

Box surge_harm(const Trap& trap, int tick, int duration) {
  const int swept = out_and_back(to_units(trap.reach_tiles) - tiles(0.2), tick, duration);
  return run_of(trap, 0, tiles(0.2) + swept, tiles(0.8));
}

/// Two spouts, with too short a lull between them to cross in.
Box blowhole_harm(const Trap& trap, int tick, int duration) {
  const int length = to_units(trap.reach_tiles);
  const int spout = (duration + 1) / 2;
  const int risen = tiles(0.3) + out_and_back(length - tiles(0.3), tick % spout, spout);
  return stretch_of(trap, tiles(0.38), length - risen, length);
}

Box saw_harm(const Trap& trap, int tick, int duration) {
  constexpr int kBlade = tiles(0.9);
  const int gone = out_and_back(to_units(trap.reach_tiles) - kBlade, tick, duration);
  return run_of(trap, gone, gone + kBlade, tiles(0.6));
}

/// It bores down so slowly that a runner still gets under, and a slide later still.
Box drill_harm(const Trap& trap, int tick, int duration) {
  const int length = to_units(trap.reach_tiles);
  const int boring = duration - 2 * kDrillRecoilTicks;
  const int lowered = std::min(
      {length, length * (tick + 1) / boring, length * (duration - tick) / kDrillRecoilTicks});
  return stretch_of(trap, tiles(0.32), 0, lowered);
}

Box spears_harm(const Trap& trap, int tick, int duration) {
  const int length = to_units(trap.reach_tiles);
  const int risen = std::min(length - tiles(0.4),
                             length * std::min(tick + 1, duration - tick) / kSpearThrustTicks);
  return stretch_of(trap, tiles(0.4), length - risen, length);
}

/// Only its bowl burns: go under while it is high, or over while it is low.
Box censer_harm(const Trap& trap, int tick, int duration) {
  const int top = out_and_back(to_units(trap.reach_tiles) - kUnitsPerTile, tick, duration);
  return stretch_of(trap, tiles(0.45), top, top + kUnitsPerTile);
}

constexpr std::array<TrapDesign, kTrapKinds> kTrapDesigns{{
    {"dart", marked_in("trap", "Dart"), TrapBed::wall, 9, 0, true, dart_ticks, dart_harm},
    {"gas", marked_in("trap", "Gas"), TrapBed::floor, 3, 0, false, third_of_period, gas_harm},
    {"icicle", marked_in("trap", "Icicle"), TrapBed::ceiling, 9, 9, true, icicle_ticks,
     icicle_harm},
    {"fireball", marked_in("trap", "Fireball"), TrapBed::lava, 5, 0, true, third_of_period,
     fireball_harm},
    {"crusher", marked_in("trap", "Crusher"), TrapBed::ceiling, 6, 7, true, third_of_period,
     crusher_harm},
    {"rubble", marked_in("trap", "Rubble"), TrapBed::ceiling, 9, 9, false, rubble_ticks,
     rubble_harm, true},
    {"surge", marked_in("trap", "Surge"), TrapBed::wall, 6, 0, true, third_of_period, surge_harm,
     false, true},
    {"blowhole", marked_in("trap", "Blowhole"), TrapBed::floor, 5, 0, true, third_of_period,
     blowhole_harm},
    {"saw", marked_in("trap", "Saw"), TrapBed::wall, 6, 0, false, three_eighths_of_period, saw_harm,
     false, true},
    {"drill", marked_in("trap", "Drill"), TrapBed::ceiling, 6, 7, false, half_of_period,
     drill_harm},
    {"spears", marked_in("trap", "Spears"), TrapBed::floor, 2, 0, false, three_eighths_of_period,
     spears_harm},
    {"censer", marked_in("trap", "Censer"), TrapBed::ceiling, 7, 8, false, half_of_period,
     censer_harm},
}};

TilePos heading_of(const Trap& trap) {
  const TrapBed bed = design_of(trap.kind).bed;
  if (bed == TrapBed::wall) return {trap.facing, 0};
  return {0, bed == TrapBed::ceiling ? 1 : -1};
}

}  // namespace

const TrapDesign& design_of(TrapKind kind) { return kTrapDesigns[static_cast<std::size_t>(kind)]; }

std::string_view name_of(TrapKind kind) { return design_of(kind).name; }

std::optional<TrapKind> trap_named(std::string_view name) {
  const auto* const design = std::ranges::find(kTrapDesigns, name, &TrapDesign::name);
  if (design == kTrapDesigns.end()) return std::nullopt;
  return static_cast<TrapKind>(design - kTrapDesigns.begin());
}

TileRect lane_of(const Trap& trap) {
  const TilePos heading = heading_of(trap);
  const TilePos span{heading.x * (trap.reach_tiles - 1), heading.y * (trap.reach_tiles - 1)};
  return {trap.at.x + std::min(span.x, 0), trap.at.y + std::min(span.y, 0), magnitude(span.x) + 1,
          magnitude(span.y) + 1};
}

int natural_reach_tiles(const Trap& trap, const Grid<Tile>& tiles) {
  const int longest = design_of(trap.kind).natural_lane_tiles;
  int reach = 1;
  for (TilePos at = trap.at + heading_of(trap);
       reach < longest && !is_rock(tiles.value_or(at, Tile::solid)); at = at + heading_of(trap)) {
    ++reach;
  }
  return reach;
}

TrapPose pose_at(const Trap& trap, int tick) {
  const int moment = trap.timing.moment(tick);
  const TrapDesign& design = design_of(trap.kind);
  const int strike = std::min(design.strike_ticks(trap), trap.timing.period_ticks - kWarningTicks);
  const int rest = trap.timing.period_ticks - strike - kWarningTicks;
  if (moment < rest) return {TrapPhase::resting, moment, rest, {}};
  if (moment < rest + kWarningTicks) return {TrapPhase::warning, moment - rest, kWarningTicks, {}};
  const int struck = moment - rest - kWarningTicks;
  return {TrapPhase::striking, struck, strike, design.harm(trap, struck, strike)};
}

}  // namespace hollowrun::level
