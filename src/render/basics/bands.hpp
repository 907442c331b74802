#pragma once

#include "hollowrun/render/canvas.hpp"

namespace hollowrun::render {

/// Draws every blit's share of one thin band of the frame before going on to the next, so that the
/// band stays in the processor's cache from the farthest layer to the nearest. Blits are copied
/// or blended by alpha, and lie within their textures.
void draw_in_bands(std::span<const Blit> blits, SDL_Surface& frame, PixelRect clip);

}  // namespace hollowrun::render
