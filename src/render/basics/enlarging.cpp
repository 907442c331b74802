#include <SDL_surface.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "basics/pixel_rows.hpp"

namespace hollowrun::render {
namespace {

/// Where a pixel of the frame falls between two neighbours of the image.
struct Between {
  int first = 0;
  Pixel weight = 0;  // Of the second, in 256ths.

  Between(int pixel, int frame_length, int image_length) {
    const auto exact =
        static_cast<int>((2 * pixel + 1) * 128LL * image_length / frame_length) - 128;
    const int kept = std::clamp(exact, 0, (image_length - 1) * 256 - 1);
    first = kept / 256;
    weight = kept % 256;
  }
};

/// One row of the image, at the frame's width. It is clear outside `begin` to `end`.
struct WideRow {
  std::vector<Pixel> pixels;
  int begin = 0;
  int end = 0;

  void widen(std::span<const Pixel> row, std::span<const Between> columns) {
    std::fill(pixels.begin() + begin, pixels.begin() + end, 0);
    const auto shows = [](Pixel pixel) { return pixel != 0; };
    const auto column_of = [&](std::ptrdiff_t index) {
      return static_cast<int>(std::ranges::lower_bound(columns, index, {}, &Between::first) -
                              columns.begin());
    };
    begin = column_of(std::ranges::find_if(row, shows) - row.begin() - 1);
    end = std::max(begin, column_of(row.rend() - std::find_if(row.rbegin(), row.rend(), shows)));
    for (int x = begin; x < end; ++x) {
      const Between at = columns[x];
      const Pixel from = row[at.first];
      const Pixel to = row[at.first + 1];
      pixels[x] = from == to ? from : scaled(from, 256 - at.weight) + scaled(to, at.weight);
    }
  }
};

}  // namespace

void blend_enlarged(const Image& image, PixelRect area, SDL_Surface& frame, PixelRect clip) {
  const PixelRect shown = overlap_of(area, clip);
  std::vector<Between> columns;
  columns.reserve(shown.width);
  for (int x = shown.x; x < shown.right(); ++x) {
    columns.emplace_back(x - area.x, area.width, image.width());
  }
  WideRow upper{std::vector<Pixel>(shown.width)};
  WideRow lower = upper;
  int next_row = 0;
  for (int y = shown.y; y < shown.bottom(); ++y) {
    const Between at(y - area.y, area.height, image.height());
    for (next_row = std::max(next_row, at.first); next_row <= at.first + 1; ++next_row) {
      std::swap(upper, lower);
      lower.widen({image.row(next_row), static_cast<std::size_t>(image.width())}, columns);
    }
    const WideRow& one = upper.begin < upper.end ? upper : lower;
    const WideRow& other = lower.begin < lower.end ? lower : upper;
    const int begin = std::min(one.begin, other.begin);
    const int end = one.begin < one.end ? std::max(one.end, other.end) : begin;
    Pixel* row = static_cast<Pixel*>(frame.pixels) + y * (frame.pitch / 4) + shown.x;
    blend_row(row + begin, upper.pixels.data() + begin, lower.pixels.data() + begin, end - begin,
              at.weight);
  }
}

}  // namespace hollowrun::render
