#pragma once

#include "hollowrun/render/canvas.hpp"

// The inner loops of software drawing, four pixels at a time. SDL's own are 3 to 20 times slower.
namespace hollowrun::render {

/// Asks for pixels that will soon be needed to be brought into the processor's cache.
inline void fetch_row(const Pixel* row, int count) {
  constexpr int kPixelsPerCacheLine = 16;
  for (int index = 0; index < count; index += kPixelsPerCacheLine) __builtin_prefetch(row + index);
  __builtin_prefetch(row + count - 1);
  asm volatile("");  // Or GCC finds that a loop of these has no effect, and drops it.
}

void blend_row(Pixel* under, const Pixel* top, int count);
/// With each channel of `top` multiplied by the same channel of `tint`.
void blend_row(Pixel* under, const Pixel* top, int count, Pixel tint);
void blend_row(Pixel* under, Pixel top, int count);
/// With a mix of two rows, `weight` 256ths of the way from the first to the second.
void blend_row(Pixel* under, const Pixel* first, const Pixel* second, int count, Pixel weight);
/// Under x (1 + light x tint), up to white.
void brighten_row(Pixel* under, const Pixel* light, int count, Pixel tint);

/// Draws every blit's share of one thin band of the frame before going on to the next, so that the
/// band stays in the processor's cache from the farthest layer to the nearest. Blits are copied
/// or blended by alpha, and lie within their textures.
void draw_in_bands(std::span<const Blit> blits, SDL_Surface& frame, PixelRect clip);

/// Blends the image over `area` of the frame, enlarged by linear interpolation.
void blend_enlarged(const Image& image, PixelRect area, SDL_Surface& frame, PixelRect clip);

}  // namespace hollowrun::render
