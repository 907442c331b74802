
#include <SDL_surface.h>

#include "basics/pixel_rows.hpp"

namespace hollowrun::render {
namespace {

constexpr int kBandRows = 16;

/// The share of a blit that lies in one band.
struct Slice {
  const Pixel* from = nullptr;
  Pixel* to = nullptr;
  int from_stride = 0;
  int width = 0;
  int rows = 0;
  Blend blend = Blend::alpha;
};

void fetch_slice(const Slice& slice) {
  for (int row = 0; row < slice.rows; ++row)
    fetch_row(slice.from + row * slice.from_stride, slice.width);
}

void draw_slice(const Slice& slice, int to_stride) {
  for (int row = 0; row < slice.rows; ++row) {
    const Pixel* from = slice.from + row * slice.from_stride;
    if (slice.blend == Blend::copy) {
      std::copy_n(from, slice.width, slice.to + row * to_stride);
    } else {
      blend_row(slice.to + row * to_stride, from, slice.width);
    }
  }
}

}  // namespace

void draw_in_bands(std::span<const Blit> blits, SDL_Surface& frame, PixelRect clip) {
  const int stride = frame.pitch / 4;
  thread_local std::vector<std::vector<Slice>> bands;
  bands.resize(frame.h / kBandRows + 1);
  for (const Blit& blit : blits) {
    const PixelRect shown =
        overlap_of({blit.corner.x, blit.corner.y, blit.part.width, blit.part.height}, clip);
    const Image& image = blit.texture->in_memory;
    const TilePos shift = TilePos{blit.part.x, blit.part.y} - blit.corner;
    for (int y = shown.y; shown.width > 0 && y < shown.bottom();) {
      const int rows = std::min(kBandRows - y % kBandRows, shown.bottom() - y);
      bands[y / kBandRows].push_back({image.row(y + shift.y) + shown.x + shift.x,
                                      static_cast<Pixel*>(frame.pixels) + y * stride + shown.x,
                                      image.width(), shown.width, rows, blit.blend});
      y += rows;
    }
  }
  for (std::vector<Slice>& band : bands) {
    for (std::size_t index = 0; index < band.size(); ++index) {
      if (index + 1 < band.size()) fetch_slice(band[index + 1]);
      draw_slice(band[index], stride);
    }
    band.clear();
  }
}

}  // namespace hollowrun::render
