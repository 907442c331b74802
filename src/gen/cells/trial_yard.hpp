#pragma once

#include "cells/land.hpp"
#include "cells/strata.hpp"

namespace hollowrun::gen {

inline constexpr int kRunwayTiles = 2;
inline constexpr int kPrizeRoomTiles = 3;  // Each way.
inline constexpr int kTrialRoomTiles = 7;

/// The ground of one trial. `along` counts columns toward the prize from the runway's last, and
/// `height` counts rows up from the one that a walker's feet are in.
class TrialYard {
 public:
  TrialYard(Land& land, const TrialSite& site, int floor_row, int bed_tiles, const Order& its_order,
            Random& its_random);

  /// The most columns that there may be between the runway and the prize room.
  int room() const { return site_.width() - kRunwayTiles - kPrizeRoomTiles; }
  /// Comes first. Digs out that many columns, and lays harm in all but the first `dry` of them.
  void dig(int length, int dry = 0);
  void put(int along, int height, level::Tile tile);
  void pile_rock(int along, int from_height, int to_height);
  void hang_roof(int along, int height) { pile_rock(along, height, kTrialRoomTiles - 1); }
  /// Spikes on a pillar that stands in the bed.
  void stand_needle(int along, int height);
  /// A steep slope in the row `height`, on rock. It rises by 1 or by -1.
  void lay_slope(int along, int height, int rise);
  void furnish_prize_room(int height, bool has_heart);

  const Order& order;
  Random& random;

 private:
  TilePos tile_at(int along, int height) const;
  /// From the ceiling to the bed, both columns included.
  TileRect columns(int first, int last) const;

  Land& land_;
  const TrialSite& site_;
  int feet_row_;
  int bed_tiles_;
  int length_ = 0;
};

/// Crumbling stones under a low roof.
void build_leaps(TrialYard& yard);

}  // namespace hollowrun::gen
