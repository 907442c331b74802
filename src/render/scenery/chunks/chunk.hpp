#pragma once

#include <array>
#include <cstdint>

#include "hollowrun/render/canvas.hpp"

namespace hollowrun::render::scenery {

inline constexpr int kBlocksPerChunk = 8;

/// One bit for each block of a chunk: a byte a row, the leftmost block lowest.
using Blocks = std::array<std::uint8_t, kBlocksPerChunk>;

/// A painted square of a layer that knows which of its blocks are empty and which are opaque.
/// Copying is several times cheaper than blending in software, and skipping is free.
class Chunk {
 public:
  Chunk(Canvas& canvas, Image image);

  const Blocks& opaque() const { return opaque_; }
  void add_blits(std::vector<Blit>& blits, TilePos corner, const Blocks& wanted) const;

 private:
  void add_blocks(std::vector<Blit>& blits, TilePos corner, Blocks blocks, Blend blend) const;

  int block_pixels_;
  Blocks painted_{};
  Blocks opaque_{};
  Blocks copied_{};
  PixelRect kept_{0, 0, 0, 0};  // The part that the texture holds: empty blocks are trimmed off.
  Texture texture_;
};

}  // namespace hollowrun::render::scenery
