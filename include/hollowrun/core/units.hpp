#pragma once

#include <cstdint>

namespace hollowrun {

/// Lengths are fixed-point "units", so that play is the same on every compiler. Y grows downward.
inline constexpr int kTileShift = 10;
inline constexpr int kUnitsPerTile = 1 << kTileShift;
inline constexpr int kTicksPerSecond = 60;

// These take decimals only at compile time, where rounding cannot differ between machines.
consteval int tiles(double count) { return static_cast<int>(count * kUnitsPerTile); }
consteval int tiles_per_second(double speed) { return tiles(speed / kTicksPerSecond); }
consteval int seconds(double count) { return static_cast<int>(count * kTicksPerSecond); }

constexpr int to_units(int tile) { return tile * kUnitsPerTile; }
constexpr int to_tile(int units) { return units >> kTileShift; }

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }
constexpr int magnitude(int value) { return value < 0 ? -value : value; }

/// Moves `value` toward `target` by at most `step`.
constexpr int approach(int value, int target, int step) {
  if (value < target) return value + step < target ? value + step : target;
  return value - step > target ? value - step : target;
}

/// The square root, rounded down.
int square_root(std::int64_t value);

}  // namespace hollowrun
