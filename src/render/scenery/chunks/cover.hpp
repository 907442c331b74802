#pragma once

#include <functional>

#include "hollowrun/core/grid.hpp"
#include "scenery/chunks/chunk.hpp"

namespace hollowrun::render::scenery {

/// Which parts of the screen nearer layers have hidden, as they are visited from front to back.
class Cover {
 public:
  /// Nothing on screen is hidden. Cells are a block wide, and one has its corner at `anchor`.
  Cover(int screen_width, int screen_height, int block_pixels, TilePos anchor);

  bool hides_all() const;
  /// The blocks of the chunk at this corner of which anything would show.
  Blocks showing(TilePos corner) const;
  /// Notes a chunk's opaque blocks. They count from the next `finish_layer`.
  void add(TilePos corner, const Blocks& opaque);
  void finish_layer();
  /// Parts what still shows between two backdrops: the result keeps the cells whose middle pixel
  /// passes the test, and this keeps the rest.
  Cover split_off(const std::function<bool(TilePos)>& test);

 private:
  /// The cell that a chunk's corner is in.
  TilePos cell_at(TilePos corner) const;
  /// 1 along each axis where a chunk's blocks lie across two cells, otherwise 0.
  TilePos straddle_at(TilePos corner) const;

  int block_pixels_;
  TilePos origin_;
  Grid<std::uint8_t> hidden_;
  Grid<std::uint8_t> layer_;  // Opaque blocks, by the cell that their corner is in.
  TilePos layer_straddle_;
};

}  // namespace hollowrun::render::scenery
