#pragma once

#include <functional>
#include <string>
#include <vector>

#include "hollowrun/level/level.hpp"

namespace hollowrun::gen {

/// Copies a drawing into a level: moved, turned to face either way, and stretched.
class Tracing {
 public:
  /// `corner` is the top left of the copy, and `copies` says how often each column comes. With a
  /// `heading` of -1, the drawing's first column is on the right.
  Tracing(const level::Level& drawn, TilePos corner, int heading, const std::vector<int>& copies);

  TilePos traced(TilePos at) const;
  TileRect traced(TileRect area) const;
  level::Spawn traced(level::Spawn spawn) const;

  /// Whatever harms becomes `pit_tile`.
  void copy_tiles(TileRect part, level::Tile pit_tile, level::Level& into) const;
  /// All but the start, the exit, doors, keys, gems and enemies. Contraptions and movers are
  /// `renamed`, so that no other copy's controls work them.
  void copy_objects(const std::function<std::string(const std::string&)>& renamed,
                    level::Level& into) const;

 private:
  int x_at(int along) const;
  level::Trap traced(level::Trap trap) const;
  level::Mover traced(level::Mover mover) const;

  const level::Level& drawn_;
  TilePos corner_;
  int heading_;
  std::vector<int> alongs_;  // Where each column starts, and where the last ends.
};

}  // namespace hollowrun::gen
