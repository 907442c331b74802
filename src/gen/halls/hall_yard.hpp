#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "halls/halls.hpp"

namespace hollowrun::gen {

// Columns by the way in. Up works whatever is within a tile, so the lookout stands apart.
inline constexpr int kAtHandAlong = 0;
inline constexpr int kPouchAlong = 1;
inline constexpr int kLookoutAlong = 2;
inline constexpr int kHallHeightTiles = 10;
inline constexpr int kHallPitTiles = 3;  // Deep, with whatever covers it.
inline constexpr int kHangHeight = 6;
inline constexpr int kSecondBeatTiles = 9;
inline constexpr std::string_view kHallCircuit = "hall";

/// The ground of one hall. `along` counts columns from the way in, and `height` counts rows up from
/// the one that the guard's feet are in.
class HallYard {
 public:
  HallYard(Land& land, const HallSite& its_site, int floor_row, const Order& its_order,
           Random& its_random);

  int length() const { return site.width(); }
  /// The first column of the back of the hall, where no guard walks.
  int back() const;
  Range second_beat() const { return {far + kSecondBeatTiles / 3, back() - 1}; }
  TilePos tile_at(int along, int height) const;
  int ground(int along) const { return ground_.at(along); }
  TilePos on_ground(int along) const { return tile_at(along, ground(along)); }
  /// Both corners included.
  TileRect area_between(TilePos one, TilePos other) const;
  TileRect area() const;

  void put(int along, int height, level::Tile tile);
  void pile_rock(int along, int from_height, int to_height);
  /// Makes level ground of these columns; `to` lies just outside.
  void raise(int from, int to, int height);
  /// Lays slopes from one height to another, and returns the next column.
  int slope(int along, int from_height, int to_height, bool gentle = false);
  /// Brings the roof down to just over that height.
  void lower_roof(int along, int height);

  /// Whether these columns are bare floor.
  bool is_bare(int from, int to) const;
  /// Whether nothing has been stood or left on this column.
  bool is_vacant(int along) const;
  /// Whether nothing falls through these columns, or stands tall in them.
  bool is_airy(int from, int to) const;
  void keep_floor(int from, int to);
  void keep_air(int from, int to);

  /// A control, and whatever is `wired`, bear the name of the hall's `circuit`.
  void add(level::ContraptionKind kind, TileRect where, bool wired = false, int facing = 1);
  void stand(level::ContraptionKind kind, int along, bool wired = false, int facing = 1);
  /// From a tooth of the roof.
  void hang(level::ContraptionKind kind, int along, int height, bool wired = false);
  /// Digs a pit, and covers it with a trapdoor or a bridge.
  void cover_pit(level::ContraptionKind cover, int from, int to);
  void leave(level::ThingKind kind, TilePos at);
  void leave(level::ItemKind kind, TilePos at);
  void darken(int from);
  void add_vault(int from, int to);
  void post_guards();

  const HallSite& site;
  const Approach& approach = *site.approach;
  const Order& order;
  Random& random;
  /// Where the guard turns. A pattern may move them.
  int near = 0;
  int far = 0;
  int past_pit = 0;  // The first column after its pit, if it has one.
  TilePos key;
  std::string_view circuit = kHallCircuit;

 private:
  enum Use : std::uint8_t { floor_kept = 1, air_kept = 2 };
  bool lacks(Use use, int from, int to) const;
  void keep(Use use, int from, int to);

  Land& land_;
  int feet_row_;
  std::vector<int> ground_;
  std::vector<std::uint8_t> uses_;
};

}  // namespace hollowrun::gen
