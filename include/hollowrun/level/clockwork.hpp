#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hollowrun/core/grid.hpp"
#include "hollowrun/core/message.hpp"
#include "hollowrun/level/tile.hpp"

// Whatever moves by itself is a function of the tick, so that the move graph can reason about it.
namespace hollowrun::level {

/// Everything repeats after this long: each period divides it.
inline constexpr int kCycleTicks = 384;
inline constexpr int kShortestPeriodTicks = 96;

struct Timing {
  int period_ticks = kCycleTicks / 2;
  int phase_ticks = 0;

  constexpr int moment(int tick) const { return (tick + phase_ticks) % period_ticks; }
  friend bool operator==(const Timing&, const Timing&) = default;
};

/// A row of the table in traps.cpp. Share codes hold these numbers, so new kinds go last.
enum class TrapKind : std::uint8_t {
  dart,
  gas,
  icicle,
  fireball,
  crusher,
  rubble,
  surge,
  blowhole,
  saw,
  drill,
  spears,
  censer
};
inline constexpr int kTrapKinds = 12;

/// What a trap strikes out of.
enum class TrapBed : std::uint8_t { wall, floor, ceiling, lava };

struct Trap;

/// All that differs between kinds of trap, but for their looks.
struct TrapDesign {
  std::string_view name;
  Message title;
  TrapBed bed = TrapBed::floor;
  int natural_lane_tiles = 0;  // The longest that it gets where a map does not say.
  int tallest_room_tiles = 0;  // That the generator hangs it in.
  bool quickens = true;        // On hard levels.
  int (*strike_ticks)(const Trap& trap) = nullptr;
  /// What hurts, `tick` ticks into a strike of `duration`.
  Box (*harm)(const Trap& trap, int tick, int duration) = nullptr;
  bool falls_in_quakes = false;  // The generator times them all alike.
  bool keeps_to_floor = false;   // From a wall, it never strikes through the air.
};
const TrapDesign& design_of(TrapKind kind);

std::string_view name_of(TrapKind kind);
std::optional<TrapKind> trap_named(std::string_view name);

struct Trap {
  TrapKind kind = TrapKind::dart;
  TilePos at;           // The first open tile of its lane.
  int facing = 1;       // From a wall: 1 strikes to the right, -1 to the left.
  int reach_tiles = 3;  // The lane's length.
  Timing timing;

  friend bool operator==(const Trap&, const Trap&) = default;
};

/// Every tile that the trap can hurt in.
TileRect lane_of(const Trap& trap);

/// The lane's length up to the first rock, and at most what suits the kind.
int natural_reach_tiles(const Trap& trap, const Grid<Tile>& tiles);

enum class TrapPhase : std::uint8_t { resting, warning, striking };

struct TrapPose {
  TrapPhase phase = TrapPhase::resting;
  int ticks_in = 0;  // How long it has been in this phase,
  int ticks_of = 1;  // and how long the phase lasts.
  Box harm;          // While it strikes.
};

TrapPose pose_at(const Trap& trap, int tick);

/// A moving platform or lift, solid from above. It rests at each end of its trip.
struct Mover {
  TilePos at;  // Its leftmost tile at the start of the trip; the deck is that tile's top.
  int width_tiles = 3;
  TilePos travel;  // To the other end, at most kLongestTripTiles each way.
  Timing timing{kCycleTicks, 0};
  std::string name;  // With one, it is parked at its start until a control of that name is worked.

  friend bool operator==(const Mover&, const Mover&) = default;
};
inline constexpr int kLongestTripTiles = 16;

/// The middle of the deck's top.
Vec deck_at(const Mover& mover, int tick);

/// Every tile that the deck passes through.
TileRect track_of(const Mover& mover);

}  // namespace hollowrun::level
