#include "scenery/chunks/chunk.hpp"

#include <bit>

namespace hollowrun::render::scenery {
namespace {

PixelRect bounds_of(const Blocks& blocks, int block_pixels) {
  std::uint8_t columns = 0;
  std::uint8_t rows = 0;
  for (int y = 0; y < kBlocksPerChunk; ++y) {
    columns |= blocks[y];
    if (blocks[y] != 0) rows |= 1U << y;
  }
  const int left = std::countr_zero(columns);
  const int top = std::countr_zero(rows);
  return {left * block_pixels, top * block_pixels,
          (static_cast<int>(std::bit_width(columns)) - left) * block_pixels,
          (static_cast<int>(std::bit_width(rows)) - top) * block_pixels};
}

}  // namespace

Chunk::Chunk(Canvas& canvas, Image image) : block_pixels_(image.width() / kBlocksPerChunk) {
  for_each_tile({0, 0, kBlocksPerChunk, kBlocksPerChunk}, [&](TilePos block) {
    Pixel any = 0;
    Pixel all = ~Pixel{0};
    for (int y = 0; y < block_pixels_; ++y) {
      const Pixel* row = image.row(block.y * block_pixels_ + y) + block.x * block_pixels_;
      for (int x = 0; x < block_pixels_; ++x) {
        any |= row[x];
        all &= row[x];
      }
    }
    if (any >> 24 != 0) painted_[block.y] |= 1U << block.x;
    if (all >> 24 == 255) opaque_[block.y] |= 1U << block.x;
  });
  if (painted_ == Blocks{}) return;
  // A GPU minds the number of draws, not their pixels.
  if (canvas.is_software()) copied_ = opaque_;
  kept_ = bounds_of(painted_, block_pixels_);
  texture_ = canvas.upload(kept_ == image.bounds() ? std::move(image) : image.cropped(kept_));
}

void Chunk::add_blits(std::vector<Blit>& blits, TilePos corner, const Blocks& wanted) const {
  if (kept_.width == 0) return;
  Blocks copied{};
  Blocks blended{};
  for (int y = 0; y < kBlocksPerChunk; ++y) {
    copied[y] = wanted[y] & copied_[y];
    blended[y] = wanted[y] & painted_[y] & ~copied[y];
  }
  add_blocks(blits, corner, copied, Blend::copy);
  add_blocks(blits, corner, blended, Blend::alpha);
}

/// In few rectangles: each run of a row, with as much as is the same in the rows below.
void Chunk::add_blocks(std::vector<Blit>& blits, TilePos corner, Blocks blocks, Blend blend) const {
  for (int top = 0; top < kBlocksPerChunk; ++top) {
    while (blocks[top] != 0) {
      const int left = std::countr_zero(blocks[top]);
      const int width = std::countr_one(static_cast<std::uint8_t>(blocks[top] >> left));
      const auto run = static_cast<std::uint8_t>(((1U << width) - 1) << left);
      int bottom = top;
      while (bottom < kBlocksPerChunk && (blocks[bottom] & run) == run) blocks[bottom++] ^= run;
      const TilePos at{left * block_pixels_, top * block_pixels_};
      blits.push_back(
          {&texture_,
           {at.x - kept_.x, at.y - kept_.y, width * block_pixels_, (bottom - top) * block_pixels_},
           corner + at,
           blend});
    }
  }
}

}  // namespace hollowrun::render::scenery
