#include "scenery/chunks/cover.hpp"

#include <cstring>

namespace hollowrun::render::scenery {
namespace {

/// Cells beyond each side of the screen, so that a chunk that touches the screen is all inside.
constexpr int kMarginCells = kBlocksPerChunk + 2;

}  // namespace

Cover::Cover(int screen_width, int screen_height, int block_pixels, TilePos anchor)
    : block_pixels_(block_pixels),
      origin_{anchor.x % block_pixels - kMarginCells * block_pixels,
              anchor.y % block_pixels - kMarginCells * block_pixels} {
  const TilePos first = cell_at({0, 0});
  const TilePos last = cell_at({screen_width - 1, screen_height - 1});
  hidden_ = Grid<std::uint8_t>(last.x + kMarginCells, last.y + kMarginCells, 1);
  for (int y = first.y; y <= last.y; ++y) {
    std::fill_n(&hidden_[{first.x, y}], last.x + 1 - first.x, 0);
  }
  layer_ = Grid<std::uint8_t>(hidden_.width(), hidden_.height());
}

TilePos Cover::cell_at(TilePos corner) const {
  return {(corner.x - origin_.x) / block_pixels_, (corner.y - origin_.y) / block_pixels_};
}

TilePos Cover::straddle_at(TilePos corner) const {
  return {sign((corner.x - origin_.x) % block_pixels_),
          sign((corner.y - origin_.y) % block_pixels_)};
}

bool Cover::hides_all() const {
  return std::memchr(hidden_.values().data(), 0, hidden_.values().size()) == nullptr;
}

Blocks Cover::showing(TilePos corner) const {
  const TilePos cell = cell_at(corner);
  const TilePos straddle = straddle_at(corner);
  Blocks blocks{};
  for (int y = 0; y < kBlocksPerChunk; ++y) {
    const std::uint8_t* upper = &hidden_[{cell.x, cell.y + y}];
    const std::uint8_t* lower = &hidden_[{cell.x, cell.y + y + straddle.y}];
    unsigned hidden = 0;
    for (int x = 0; x <= kBlocksPerChunk; ++x) hidden |= (upper[x] & lower[x]) << x;
    blocks[y] = ~(hidden & hidden >> straddle.x);
  }
  return blocks;
}

void Cover::add(TilePos corner, const Blocks& opaque) {
  const TilePos cell = cell_at(corner);
  layer_straddle_ = straddle_at(corner);
  for (int y = 0; y < kBlocksPerChunk; ++y) {
    std::uint8_t* row = &layer_[{cell.x, cell.y + y}];
    for (int x = 0; x < kBlocksPerChunk; ++x) row[x] = opaque[y] >> x & 1;
  }
}

Cover Cover::split_off(const std::function<bool(TilePos)>& test) {
  Cover other = *this;
  for_each_tile(hidden_.bounds(), [&](TilePos cell) {
    if (hidden_[cell] != 0) return;
    const TilePos middle{cell.x * block_pixels_ + block_pixels_ / 2,
                         cell.y * block_pixels_ + block_pixels_ / 2};
    (test(origin_ + middle) ? *this : other).hidden_[cell] = 1;
  });
  return other;
}

void Cover::finish_layer() {
  const int width = hidden_.width();
  const int back = layer_straddle_.x;
  for (int y = 1; y < hidden_.height(); ++y) {
    const std::uint8_t* lower = &layer_[{0, y}];
    const std::uint8_t* upper = &layer_[{0, y - layer_straddle_.y}];
    std::uint8_t* hidden = &hidden_[{0, y}];
    for (int x = 1; x < width; ++x) {
      hidden[x] |= lower[x] & lower[x - back] & upper[x] & upper[x - back];
    }
  }
  std::fill_n(&layer_[{0, 0}], layer_.values().size(), 0);
}

}  // namespace hollowrun::render::scenery
