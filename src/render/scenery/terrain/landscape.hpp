#pragma once

#include <atomic>

#include "hollowrun/level/level.hpp"
#include "scenery/dice.hpp"
#include "scenery/waters.hpp"

namespace hollowrun::render::scenery {

/// A level's tiles as smooth quantities to paint with.
class Landscape {
 public:
  /// Nothing is told apart beyond this far from the rock's surface.
  static constexpr int kSightTiles = 4;

  struct Surroundings {
    float depth = 0;  // Tiles into the rock; negative in the air.
    float cave = 0;   // How much of the nearest air is underground, from 0 to 1.
    float gloom = 0;  // Like `cave`, but rising slowly with the distance from daylight.
  };

  explicit Landscape(const level::Level& level);

  /// As it looks: a pit has spikes, a cracked wall is gone, and the top row goes on upward, so that
  /// the sky has no lid.
  level::Tile tile(TilePos at) const {
    return tiles_.value_or({at.x, std::max(at.y, 0)}, level::Tile::solid);
  }
  int width() const { return tiles_.width(); }
  bool is_rock(TilePos at) const { return level::is_rock(tile(at)); }
  bool is_solid(TilePos at) const { return level::is_solid(tile(at)); }
  bool is_cave(TilePos at) const { return steps_from_sky(at) > 0; }
  /// Well behind the ragged edge of a cave's wall.
  bool is_deep_cave(TilePos at) const { return steps_from_sky(at) > 2; }
  const Waters& waters() const { return waters_; }
  const std::vector<TileRect>& ropes() const { return ropes_; }
  /// How many tiles from `from` on are not rock, up to `most`.
  int room(TilePos from, TilePos way, int most) const;
  Surroundings around(Point at) const;
  /// As `around` gives for the middle of the tile.
  float gloom_in(TilePos at) const { return measured(at).gloom * (1.0F / 255); }
  float cave_in(TilePos at) const { return measured(at).cave * (1.0F / 255); }
  /// The average height of the ground under the sky.
  float horizon() const { return horizon_; }

 private:
  struct alignas(4) Packed {
    std::int8_t depth = 0;
    std::uint8_t cave = 0;
    std::uint8_t gloom = 0;
    bool known = false;
  };

  int steps_from_sky(TilePos at) const;
  void spread_daylight();
  Packed measure(TilePos at) const;
  Packed measured(TilePos at) const;

  Grid<level::Tile> tiles_;
  Waters waters_;
  std::vector<TileRect> ropes_;
  Grid<std::uint8_t> steps_from_sky_;
  TileRect measured_area_;                             // With a margin all round.
  mutable std::vector<std::atomic<Packed>> measured_;  // Filled in by whichever thread asks.
  float horizon_ = 0;
};

}  // namespace hollowrun::render::scenery
