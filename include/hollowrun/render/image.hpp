#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hollowrun/render/colour.hpp"
#include "hollowrun/render/point.hpp"

struct SDL_Surface;

namespace hollowrun::render {

/// 0xAARRGGBB, with the colour already multiplied by the alpha.
using Pixel = std::uint32_t;

/// Multiplies all four channels by `weight` / 256.
constexpr Pixel scaled(Pixel pixel, std::uint32_t weight) {
  return (((pixel & 0xff00ffU) * weight >> 8) & 0xff00ffU) |
         ((pixel >> 8 & 0xff00ffU) * weight & 0xff00ff00U);
}
constexpr Pixel over(Pixel top, Pixel under) { return top + scaled(under, 256 - (top >> 24)); }
constexpr Pixel pixel_of(Colour colour) {
  return (scaled(colour.argb(), colour.a + 1U) & 0xffffffU) | Pixel{colour.a} << 24;
}
/// From SDL's ARGB8888.
constexpr Pixel pixel_of_argb(std::uint32_t argb) { return pixel_of(rgb(argb, argb >> 24)); }
Colour colour_of(Pixel pixel);

/// A picture in memory: paint it once, then make a texture of it.
class Image {
 public:
  Image() = default;
  Image(int width, int height, Colour fill = kClear);
  /// A copy of a surface in any format.
  explicit Image(SDL_Surface& surface);

  int width() const { return width_; }
  int height() const { return height_; }
  PixelRect bounds() const { return {0, 0, width_, height_}; }
  Pixel* row(int y) { return pixels_.data() + static_cast<std::size_t>(y) * width_; }
  const Pixel* row(int y) const { return pixels_.data() + static_cast<std::size_t>(y) * width_; }
  const std::vector<Pixel>& pixels() const { return pixels_; }
  Colour at(int x, int y) const { return colour_of(row(y)[x]); }

  /// Blends `top` over this image, with its corner at (x, y).
  void draw(const Image& top, int x, int y, float opacity = 1);
  Image mirrored() const;
  /// `area` must lie inside the image.
  Image cropped(PixelRect area) const;
  /// The pixels as SDL's ARGB8888, whose colour is not multiplied by the alpha.
  std::vector<std::uint32_t> straight_argb() const;
  /// The bytes of a PNG file.
  std::string png() const;

  friend bool operator==(const Image&, const Image&) = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Pixel> pixels_;
};

}  // namespace hollowrun::render
