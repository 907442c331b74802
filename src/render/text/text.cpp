#include "hollowrun/render/text.hpp"

#include <SDL_ttf.h>

#include <numbers>
#include <string>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/texture_cache.hpp"
#include "text/bold_font.hpp"

namespace hollowrun::render {
namespace {

constexpr int kTextBudgetPercent = 30;  // Of the screen's pixels.
constexpr int kTextSizePerOutlinePx = 13;

int outline_px(const TextStyle& style) {
  return style.outlined ? 1 + style.size_px / kTextSizePerOutlinePx : 0;
}

/// The letters over a ring of dark copies of themselves.
Image with_outline(const Image& letters, int radius) {
  Image shadow = letters;
  std::for_each_n(shadow.row(0), shadow.pixels().size(),
                  [](Pixel& pixel) { pixel = pixel_of(rgb(kInk.argb(), pixel >> 24)); });
  Image result(letters.width() + 2 * radius, letters.height() + 2 * radius);
  const int copies = std::min(8 + 2 * radius, 24);
  for (int copy = 0; copy < copies; ++copy) {
    const float angle = 2 * std::numbers::pi_v<float> * copy / copies;
    result.draw(shadow, radius + round_to_int(radius * std::cos(angle)),
                radius + round_to_int(radius * std::sin(angle)));
  }
  // Twice, or the outline would eat the thin strokes of small letters.
  result.draw(letters, radius, radius);
  result.draw(letters, radius, radius);
  return result;
}

}  // namespace

struct Text::Cache {
  Cache(Canvas& canvas, const std::string& path)
      : font(path, TextStyle{}.size_px), textures(canvas, kTextBudgetPercent) {
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
  }

  Image lettered(std::string_view text, const TextStyle& style) const {
    TTF_SetFontSize(font.get(), std::max(1, style.size_px));
    static_assert(static_cast<int>(Align::right) == TTF_WRAPPED_ALIGN_RIGHT);
    TTF_SetFontWrappedAlign(font.get(), static_cast<int>(style.align));
    const SdlHandle<SDL_Surface> letters(TTF_RenderUTF8_Blended_Wrapped(
        font.get(), std::string(text).c_str(),
        {style.colour.r, style.colour.g, style.colour.b, 255}, std::max(0, style.wrap_width_px)));
    // SDL_ttf makes nothing of text without width.
    if (!letters) return {1, TTF_FontHeight(font.get())};
    return Image(*letters);
  }

  const Texture& texture(std::string_view text, const TextStyle& style) {
    const auto key = hash_of(hash_text(text), style.size_px, style.colour.faded(0).argb(),
                             style.align, style.outlined, style.wrap_width_px);
    return textures.get(key, [&] {
      const Image letters = lettered(text, style);
      const int margin = outline_px(style);
      return textures.canvas().upload(margin > 0 ? with_outline(letters, margin) : letters,
                                      Point{1, 1} * margin);
    });
  }

  BoldFont font;
  TextureCache textures;
};

Text::Text(Canvas& canvas, const std::filesystem::path& font)
    : cache_(std::make_unique<Cache>(canvas, formats::text_of(font))) {}

Text::~Text() = default;

PixelRect Text::draw(std::string_view text, Point at, const TextStyle& style) {
  const Point size = measure(text, style);
  const Point corner{at.x - size.x * static_cast<int>(style.align) / 2, at.y};
  cache_->textures.canvas().draw(cache_->texture(text, style), corner,
                                 Pose{.tint = rgb(0xffffff, style.colour.a)});
  return {round_to_int(corner.x), round_to_int(corner.y), round_to_int(size.x),
          round_to_int(size.y)};
}

Point Text::measure(std::string_view text, const TextStyle& style) {
  const Texture& texture = cache_->texture(text, style);
  return Point{static_cast<float>(texture.width), static_cast<float>(texture.height)} -
         texture.pivot * 2;
}

}  // namespace hollowrun::render
