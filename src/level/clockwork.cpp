#include "hollowrun/level/clockwork.hpp"

#include <algorithm>
#include <array>

#include "hollowrun/core/names.hpp"

namespace hollowrun::level {
namespace {

constexpr std::array<std::string_view, kTrapKinds> kTrapNames{"dart", "gas", "icicle", "fireball",
                                                              "crusher"};
constexpr std::array<int, kTrapKinds> kLongestLaneTiles{9, 3, 9, 5, 6};
constexpr int kWarningTicks = 36;
constexpr int kDartTicksPerTile = 4;
constexpr int kCrusherFallTicks = 8;
constexpr int kCrusherRiseTicks = 24;
constexpr int kGasRiseTicks = 12;

TilePos heading_of(const Trap& trap) {
  switch (trap.kind) {
    case TrapKind::dart: return {trap.facing, 0};
    case TrapKind::gas:
    case TrapKind::fireball: return {0, -1};
    default: return {0, 1};
  }
}

int strike_ticks(const Trap& trap) {
  const int room = trap.timing.period_ticks - kWarningTicks;
  switch (trap.kind) {
    case TrapKind::dart: return std::min(room, trap.reach_tiles * kDartTicksPerTile);
    case TrapKind::icicle: return std::min(room, square_root(trap.reach_tiles * 130));
    default: return std::min(room, trap.timing.period_ticks / 3);
  }
}

Box harm_of(const Trap& trap, int tick, int duration) {
  const Box lane = box_of(lane_of(trap));
  const int length = to_units(trap.reach_tiles);
  const Vec middle = lane.centre();
  const auto upright = [&](int half_width, int top, int bottom) {
    return Box{middle.x - half_width, std::max(top, lane.top), middle.x + half_width,
               std::min(bottom, lane.bottom)};
  };
  switch (trap.kind) {
    case TrapKind::dart: {
      const int flown = tiles(0.3) + (length - tiles(0.6)) * tick / duration;
      const int x = trap.facing > 0 ? lane.left + flown : lane.right - flown;
      return {x - tiles(0.3), middle.y - tiles(0.1), x + tiles(0.3), middle.y + tiles(0.1)};
    }
    case TrapKind::gas: {
      const int risen = length * std::min(tick + 1, kGasRiseTicks) / kGasRiseTicks;
      return upright(tiles(0.42), lane.bottom - risen, lane.bottom);
    }
    case TrapKind::icicle: {
      const int top = lane.top + (length - tiles(0.9)) * tick * tick / (duration * duration);
      return upright(tiles(0.2), top, top + tiles(0.9));
    }
    case TrapKind::fireball: {
      const int risen = 4 * length * tick / duration * (duration - tick) / duration;
      return upright(tiles(0.35), lane.bottom - risen, lane.bottom - risen + tiles(0.7));
    }
    case TrapKind::crusher: break;
  }
  const int lowered = std::min({length, length * (tick + 1) / kCrusherFallTicks,
                                length * (duration - tick) / kCrusherRiseTicks});
  return upright(tiles(0.48), lane.top, lane.top + lowered);
}

}  // namespace

std::string_view name_of(TrapKind kind) { return kTrapNames.at(static_cast<std::size_t>(kind)); }

std::optional<TrapKind> trap_named(std::string_view name) {
  return enum_named<TrapKind>(kTrapNames, name);
}

TileRect lane_of(const Trap& trap) {
  const TilePos heading = heading_of(trap);
  const TilePos span{heading.x * (trap.reach_tiles - 1), heading.y * (trap.reach_tiles - 1)};
  return {trap.at.x + std::min(span.x, 0), trap.at.y + std::min(span.y, 0), magnitude(span.x) + 1,
          magnitude(span.y) + 1};
}

int natural_reach_tiles(const Trap& trap, const Grid<Tile>& tiles) {
  const int longest = kLongestLaneTiles.at(static_cast<std::size_t>(trap.kind));
  int reach = 1;
  for (TilePos at = trap.at + heading_of(trap);
       reach < longest && !is_rock(tiles.value_or(at, Tile::solid)); at = at + heading_of(trap)) {
    ++reach;
  }
  return reach;
}

TrapPose pose_at(const Trap& trap, int tick) {
  const int moment = trap.timing.moment(tick);
  const int strike = strike_ticks(trap);
  const int rest = trap.timing.period_ticks - strike - kWarningTicks;
  if (moment < rest) return {TrapPhase::resting, moment, rest, {}};
  if (moment < rest + kWarningTicks) return {TrapPhase::warning, moment - rest, kWarningTicks, {}};
  const int struck = moment - rest - kWarningTicks;
  return {TrapPhase::striking, struck, strike, harm_of(trap, struck, strike)};
}

Vec deck_at(const Mover& mover, int tick) {
  const int half = mover.timing.period_ticks / 2;
  const int rest = half * 3 / 8;
  const int moment = mover.timing.moment(tick);
  const std::int64_t trip = half - rest;
  const std::int64_t moved = std::max(0, moment % half - rest);
  const std::int64_t t = moment < half ? moved : trip - moved;
  const auto eased = [&](int span_tiles) {
    return static_cast<int>(to_units(span_tiles) * t * t * (3 * trip - 2 * t) /
                            (trip * trip * trip));
  };
  return {to_units(mover.at.x) + to_units(mover.width_tiles) / 2 + eased(mover.travel.x),
          to_units(mover.at.y) + eased(mover.travel.y)};
}

TileRect track_of(const Mover& mover) {
  return {mover.at.x + std::min(mover.travel.x, 0), mover.at.y + std::min(mover.travel.y, 0),
          mover.width_tiles + magnitude(mover.travel.x), 1 + magnitude(mover.travel.y)};
}

}  // namespace hollowrun::level
