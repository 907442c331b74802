#include "hollowrun/render/image.hpp"

#include <SDL_image.h>

#include <span>

#include "basics/pixel_rows.hpp"
#include "hollowrun/render/sdl_handle.hpp"

namespace hollowrun::render {

Colour colour_of(Pixel pixel) {
  const std::uint32_t alpha = pixel >> 24;
  if (alpha == 0) return kClear;
  const std::uint32_t gain = (255U << 16) / alpha;
  const auto channel = [&](int shift) {
    return static_cast<std::uint8_t>(
        std::min(255U, ((pixel >> shift & 255) * gain + 0x8000) >> 16));
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

Image::Image(int width, int height, Colour fill)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * height, pixel_of(fill)) {}

Image::Image(SDL_Surface& surface) : Image(surface.w, surface.h) {
  const auto argb =
      own(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0), "convert a picture");
  for (int y = 0; y < height_; ++y) {
    const auto* from = static_cast<const std::uint32_t*>(argb->pixels) + y * (argb->pitch / 4);
    std::transform(from, from + width_, row(y), pixel_of_argb);
  }
}

void Image::draw(const Image& top, int x, int y, float opacity) {
  const PixelRect area = overlap_of(bounds(), {x, y, top.width_, top.height_});
  if (area.width == 0) return;
  const Pixel tint = pixel_of(kWhite.faded(opacity));
  for (int line = area.y; line < area.bottom(); ++line) {
    blend_row(row(line) + area.x, top.row(line - y) + (area.x - x), area.width, tint);
  }
}

Image Image::mirrored() const {
  Image mirror = *this;
  for (int y = 0; y < height_; ++y) std::reverse(mirror.row(y), mirror.row(y) + width_);
  return mirror;
}

Image Image::cropped(PixelRect area) const {
  Image part(area.width, area.height);
  for (int y = 0; y < area.height; ++y)
    std::copy_n(row(area.y + y) + area.x, area.width, part.row(y));
  return part;
}

std::vector<std::uint32_t> Image::straight_argb() const {
  std::vector<std::uint32_t> straight = pixels_;
  // Clear and opaque pixels are the same either way, and they come in long runs.
  constexpr std::size_t kBatch = 16;
  for (std::size_t first = 0; first < straight.size(); first += kBatch) {
    const std::span batch(straight.data() + first, std::min(kBatch, straight.size() - first));
    Pixel partial = 0;
    for (const Pixel pixel : batch) partial |= (pixel + 0x1000000U) & 0xfe000000U;
    if (partial == 0) continue;
    for (Pixel& pixel : batch) {
      if (pixel < 0xff000000U) pixel = colour_of(pixel).argb();
    }
  }
  return straight;
}

std::string Image::png() const {
  std::vector<std::uint32_t> straight = straight_argb();
  const auto surface = own(SDL_CreateRGBSurfaceWithFormatFrom(straight.data(), width_, height_, 32,
                                                              width_ * 4, SDL_PIXELFORMAT_ARGB8888),
                           "make a picture");
  std::string bytes;
  SDL_RWops sink{};
  sink.hidden.unknown.data1 = &bytes;
  sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(self->hidden.unknown.data1)
        ->append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (IMG_SavePNG_RW(surface.get(), &sink, 0) != 0) throw_sdl_error("encode a picture");
  return bytes;
}

}  // namespace hollowrun::render
