#include "basics/pixel_rows.hpp"

#include <cstring>

namespace hollowrun::render {
namespace {

// GCC and Clang turn these into SSE2, NEON or plain code, whichever the machine has.
using FourPixels [[gnu::vector_size(16)]] = std::uint32_t;
using EightChannels [[gnu::vector_size(16)]] = std::uint16_t;

/// Four pixels, with room for each channel to be multiplied.
struct Quad {
  EightChannels red_blue;
  EightChannels alpha_green;

  static Quad of(FourPixels pixels) {
    const auto pairs = reinterpret_cast<EightChannels>(pixels);
    return {pairs & 255, pairs >> 8};
  }
  static Quad of(Pixel pixel) { return of(FourPixels{} + pixel); }

  FourPixels pixels() const { return reinterpret_cast<FourPixels>(red_blue | alpha_green << 8); }
  /// 255 stands for 1.
  Quad operator*(const Quad& by) const {
    return {red_blue * (by.red_blue + 1) >> 8, alpha_green * (by.alpha_green + 1) >> 8};
  }
};

FourPixels four_over(FourPixels top, FourPixels under) {
  const FourPixels rest = ~top >> 24;
  const auto both = reinterpret_cast<EightChannels>(rest | rest << 16);
  return top + (Quad::of(under) * Quad{both, both}).pixels();
}

FourPixels load_pixels(const Pixel* from, int count) {
  FourPixels pixels{};
  std::memcpy(&pixels, from, count * sizeof(Pixel));
  return pixels;
}

/// Replaces `row` with what `make(four of row, their index, how many)` gives.
template <typename Make>
void rework_row(Pixel* row, int count, Make make) {
  int index = 0;
  for (; index + 4 <= count; index += 4) {
    const FourPixels made = make(load_pixels(row + index, 4), index, 4);
    std::memcpy(row + index, &made, sizeof made);
  }
  for (; index < count; ++index) row[index] = make(load_pixels(row + index, 1), index, 1)[0];
}

}  // namespace

void blend_row(Pixel* under, const Pixel* top, int count) {
  rework_row(under, count, [top](FourPixels old, int index, int many) {
    return four_over(load_pixels(top + index, many), old);
  });
}

void blend_row(Pixel* under, const Pixel* top, int count, Pixel tint) {
  rework_row(under, count, [top, by = Quad::of(tint)](FourPixels old, int index, int many) {
    return four_over((Quad::of(load_pixels(top + index, many)) * by).pixels(), old);
  });
}

void blend_row(Pixel* under, Pixel top, int count) {
  rework_row(under, count,
             [top](FourPixels old, int, int) { return four_over(FourPixels{} + top, old); });
}

void blend_row(Pixel* under, const Pixel* first, const Pixel* second, int count, Pixel weight) {
  const auto share = static_cast<std::uint16_t>(weight);
  const auto mixed = [share](EightChannels from, EightChannels to) {
    return ((from << 8) + (to - from) * share) >> 8;
  };
  rework_row(under, count, [&](FourPixels old, int index, int many) {
    const Quad from = Quad::of(load_pixels(first + index, many));
    const Quad to = Quad::of(load_pixels(second + index, many));
    return four_over(
        Quad{mixed(from.red_blue, to.red_blue), mixed(from.alpha_green, to.alpha_green)}.pixels(),
        old);
  });
}

void brighten_row(Pixel* under, const Pixel* light, int count, Pixel tint) {
  const auto capped = [](EightChannels sum) { return (sum | (0 - (sum >> 8))) & 255; };
  rework_row(under, count, [&, by = Quad::of(tint)](FourPixels old, int index, int many) {
    const Quad own = Quad::of(old);
    const Quad gain = own * (Quad::of(load_pixels(light + index, many)) * by);
    return Quad{capped(own.red_blue + gain.red_blue), capped(own.alpha_green + gain.alpha_green)}
        .pixels();
  });
}

}  // namespace hollowrun::render
