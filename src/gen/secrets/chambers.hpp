#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "cells/land.hpp"

namespace hollowrun::gen {

/// A room to dig, drawn with its way in at the left, and rows parted by `|`.
///
///     # rock   . air   W deep water   % cracked wall   / \ slopes   = plank   * the prize
struct Chamber {
  std::string_view drawing;
  int sill_row = 0;     // The lowest of its way in, counting from 0 at the top.
  int porch_tiles = 0;  // The columns at the way in that show from outside.
};

/// A wall to dig into, from the open tile before it.
struct Face {
  TilePos before;
  int way = 1;

  TilePos ahead(int across, int down = 0) const { return before + TilePos{way * across, down}; }
  /// `first` and `last` count tiles ahead, and both are included.
  TileRect span(int first, int last, int top, int height) const {
    return {std::min(ahead(first).x, ahead(last).x), before.y + top, last - first + 1, height};
  }
};

/// Whether the area can be dug: it is plain rock, clear of the map's edge and of every hazard.
bool is_spare_rock(const Land& land, TileRect area);

/// Digs the first of the chambers that leaves rock all round it, and gives all of a secret but its
/// kind and its prize.
std::optional<level::Secret> dig_chamber(Land& land, Face face, std::span<const Chamber> chambers);

}  // namespace hollowrun::gen
