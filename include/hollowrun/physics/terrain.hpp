#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "hollowrun/core/grid.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::physics {

/// The traps and movers that can affect a body whose feet are in some tile.
struct Clockwork {
  std::vector<int> traps;
  std::vector<int> movers;
};

/// A level's collision, arranged once for quick questions. It keeps no reference to the level.
class Layout {
 public:
  /// What is in one tile, and what is near enough to matter to a body with its feet there.
  struct alignas(4) Square {
    level::Tile tile = level::Tile::solid;
    std::uint8_t door = 0;      // The door's index plus one.
    std::uint8_t headroom = 0;  // Tiles from here upward with no rock, platform or door.
    bool near_door : 1 = false;
    bool near_harm : 1 = false;
    bool near_clockwork : 1 = false;
    bool near_rope : 1 = false;
    bool wet : 1 = false;     // Deep water, or whatever lies in it.
    bool shifts : 1 = false;  // It belongs to a contraption, and `tile` is what it is at rest.
    bool dark : 1 = false;
  };

  explicit Layout(const level::Level& level);

  TileRect bounds() const { return squares_.bounds(); }
  Square square(TilePos at) const { return squares_.value_or(at, {}); }
  /// A quick test that settles most collision questions: whether these tiles, at most two columns
  /// of them, hold nothing that could stop or carry a body.
  bool is_bare(int left, int right, int top, int bottom) const {
    return std::min(square({left, bottom}).headroom, square({right, bottom}).headroom) >
           bottom - top;
  }
  /// Only for a square that is `near_clockwork`.
  const Clockwork& clockwork_near(TilePos at) const;

  const std::vector<level::Door>& doors() const { return doors_; }
  const std::vector<level::Trap>& traps() const { return traps_; }
  const std::vector<level::Mover>& movers() const { return movers_; }
  /// The level's own, and then its cracked walls and its parked movers.
  const std::vector<level::Contraption>& contraptions() const { return contraptions_; }
  /// Indices of contraptions: of the one in a square that `shifts`, of a named mover's, of lamps.
  int contraption_in(TilePos at) const { return contraption_in_[at]; }
  int lift_of(int mover) const { return lifts_[mover]; }
  const std::vector<int>& lamps() const { return lamps_; }
  /// Those in these columns, both included.
  std::span<const int> lamps_between(int left, int right) const;

 private:
  template <typename Mark>
  void mark_near(TileRect area, Mark mark);
  void add_contraption(const level::Contraption& contraption);
  void add_cracked_wall(TilePos seed);
  void add_contraptions(const level::Level& level);
  void measure_headroom();
  void index_clockwork(TileRect area, std::vector<int> Clockwork::*list, int index);

  Grid<Square> squares_;
  Grid<Clockwork> clockwork_blocks_;
  std::vector<level::Door> doors_;
  std::vector<level::Trap> traps_;
  std::vector<level::Mover> movers_;
  std::vector<level::Contraption> contraptions_;
  Grid<int> contraption_in_;  // Empty unless some square shifts.
  std::vector<int> lifts_;
  std::vector<int> lamps_;  // From left to right.
};

/// A crumbling tile that a body has stood on.
struct Crumble {
  static constexpr int kHoldTicks = 36;
  static constexpr int kGoneTicks = 150;

  TilePos at;
  int trodden_tick = 0;

  constexpr bool gone_at(int tick) const {
    return tick - trodden_tick >= kHoldTicks && !mended_at(tick);
  }
  constexpr bool mended_at(int tick) const {
    return tick - trodden_tick >= kHoldTicks + kGoneTicks;
  }
  friend bool operator==(const Crumble&, const Crumble&) = default;
};

/// A contraption that has altered the level: a gate that is down, a lamp that is out.
struct Change {
  int contraption = 0;
  int since_tick = 0;

  friend bool operator==(const Change&, const Change&) = default;
};

/// What hangs in the air, and alters only what can be seen.
struct Haze {
  static constexpr int kSmokeRadius = tiles(3);
  static constexpr int kTorchlightRadius = tiles(5);
  static constexpr int kBeaconRadius = tiles(11);

  Vec at;
  bool is_smoke = false;  // Otherwise it is a flame's light.
  int light_radius = kTorchlightRadius;

  friend bool operator==(const Haze&, const Haze&) = default;
};

/// A level at one tick, with its shut doors, moving parts and hazards. Cheap to copy.
struct Terrain {
  const Layout* layout = nullptr;
  int tick = 0;
  level::DoorSet open_doors = 0;
  std::span<const Crumble> crumbles;
  bool clockwork_runs = true;       // Without it there are no traps and no movers.
  bool traps_strike = true;         // The reckless plan as if they did not.
  bool roofs_hold = false;          // No rubble falls yet, as before an idol is taken.
  std::span<const Change> changes;  // With none, the level is at rest, as its move graphs have it.
  std::span<const Haze> hazes;
  int current = 0;  // Of deep water, under its surface. Move graphs are of slack water.

  /// A shut door reads as solid, and a crumbled ledge as air.
  level::Tile tile(TilePos at) const {
    const Layout::Square square = layout->square(at);
    if (square.door != 0 && (open_doors & level::door_bit(square.door - 1)) == 0) {
      return level::Tile::solid;
    }
    if (square.tile == level::Tile::crumbling && has_crumbled(at)) return level::Tile::air;
    return square.shifts ? shifted_tile(at) : square.tile;
  }

  level::TrapPose pose_of(const level::Trap& trap, int at_tick) const {
    return roofs_hold && design_of(trap.kind).falls_in_quakes ? level::TrapPose{}
                                                              : pose_at(trap, at_tick);
  }
  bool has_crumbled(TilePos at) const;
  bool has_changed(int contraption) const;
  level::Tile shifted_tile(TilePos at) const;
  /// The middle of the top of a mover's deck, `ticks_ago`.
  Vec deck_of(int mover, int ticks_ago = 0) const;
};

}  // namespace hollowrun::physics
