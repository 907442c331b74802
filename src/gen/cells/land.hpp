#pragma once

#include <optional>
#include <vector>

#include "cells/strata.hpp"
#include "hollowrun/gen/generate.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::gen {

inline constexpr std::int16_t kNoFooting = -1;

/// What the builders know about one tile.
struct Mark {
  /// For a tile that a body can stand in: the lowest row of cells that it is known to be joined to.
  std::int16_t joined_to = kNoFooting;
  std::uint8_t cell_x = 0;
  std::uint8_t cell_y = 0;
  bool floor : 1 = false;        // A footing on a stratum's own floor.
  bool in_jump : 1 = false;      // A jump passes through: no rock or trap may go here.
  bool taken : 1 = false;        // Something is here, or lands here.
  bool filled : 1 = false;       // By a pickup, an object or a lane: no gem may go here.
  bool under_drop : 1 = false;   // A body may fall here unable to see what waits.
  bool under_shaft : 1 = false;  // No rope or ferry may pass.
  bool crumbles : 1 = false;     // A stair may start from here, but nothing may be put here.

  bool is_footing() const { return joined_to != kNoFooting && !crumbles; }
  TilePos cell() const { return {cell_x, cell_y}; }
};

/// Tiles that would look well holding a gem each.
struct GemPattern {
  enum class Rank : std::uint8_t { prize, treasure, lead, trail };
  Rank rank = Rank::trail;
  std::vector<TilePos> tiles;
};

/// A run of tiles to stand in, side by side; `right` lies just outside.
struct Ledge {
  int left = 0;
  int right = 0;
  int y = 0;
  bool is_rock = false;  // Otherwise it can be jumped through.

  int width() const { return right - left; }
  TilePos end(int side) const { return {side < 0 ? left : right - 1, y}; }
  TilePos middle() const { return {(left + right) / 2, y}; }
  TileRect standing_room() const { return {left, y, width(), 1}; }
  TileRect deck() const { return {left, y + 1, width(), 1}; }
};

/// A pit or a trap, kept so that a repair can take it out again.
struct Hazard {
  TileRect area;                 // All that it changed or threatens.
  std::array<TilePos, 2> sides;  // Footings that must stay joined.
  std::vector<level::Tile> tiles_before;
};

/// A level under construction.
struct Land {
  level::Level level;
  Grid<Mark> marks;
  std::vector<GemPattern> patterns;
  std::vector<Hazard> hazards;
  /// Places that set pieces have made ready: in the start's cell, a key's, or the goal's.
  std::vector<TilePos> pedestals;
  // Cells whose beat is a lantern, or a hunter.
  std::vector<TilePos> rests;
  std::vector<TilePos> hunts;
  std::vector<Encounter> encounters;
  std::vector<PlacedPiece> pieces;

  level::Tile tile(TilePos at) const { return level.tile(at); }
  Mark mark(TilePos at) const { return marks.value_or(at, {}); }

  /// Whether `test` holds for every tile of the area.
  template <typename Test>
  bool all(TileRect area, Test test) const {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (!test(TilePos{x, y})) return false;
      }
    }
    return true;
  }

  template <typename Change>
  void change_marks(TileRect area, Change change) {
    for_each_tile(area, [&](TilePos at) {
      if (marks.contains(at)) change(marks[at]);
    });
  }

  bool is_air(TileRect area) const;
  bool is_rock(TileRect area) const;
  /// Air that nothing has a claim on.
  bool is_unclaimed(TileRect area) const;
  /// Level floor with nothing on it.
  bool is_free_floor(TileRect row) const;
  /// The first tile at or below `from` that has ground in or under it.
  TilePos ground_below(TilePos from) const;
  /// How many tiles of air there are from `from` on, going `way`, up to `most`.
  int air_run(TilePos from, TilePos way, int most) const;

  void take(TileRect area);
  /// Takes the area, and keeps gems out of it too.
  void fill(TileRect area);
  void add_footing(TileRect row, int joined_to);
  void remove_footing(TileRect row);
  /// Lays a one-way deck under the ledge.
  void add_platform(const Ledge& ledge, int joined_to, level::Tile deck = level::Tile::platform);
  void add_landmark(SetPiece piece, TileRect area);
  /// Shows a move to whoever is in or near the area and has yet to make it. The topic may be empty.
  void add_lesson(std::string_view topic, TileRect area);
  void add_pattern(GemPattern::Rank rank, std::vector<TilePos> tiles);
};

/// The footing that a walker comes to next, if the floor goes on.
std::optional<TilePos> next_on_floor(const Land& land, TilePos from, int side);

std::vector<TilePos> tiles_of(TileRect area);

}  // namespace hollowrun::gen
