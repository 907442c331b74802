#include "hollowrun/render/text.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <numbers>
#include <numeric>
#include <string>
#include <utility>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/texture_cache.hpp"
#include "text/bold_font.hpp"

namespace hollowrun::render {
namespace {

constexpr int kTextBudgetPercent = 30;  // Of the screen's pixels.
constexpr int kTextSizePerOutlinePx = 13;
/// More than a line of the widest window holds, in any script. The rest is never even measured.
constexpr std::size_t kMostBytesALine = 400;
constexpr std::string_view kEllipsis = "…";

bool continues_a_character(char utf8_byte) { return (utf8_byte & 0xc0) == 0x80; }

/// At most `bytes` of the text, cut between two characters, with an ellipsis for what is left out.
std::string shortened(std::string_view utf8, std::size_t bytes, bool keeps_end) {
  if (bytes >= utf8.size()) return std::string(utf8);
  if (keeps_end) {
    utf8.remove_prefix(utf8.size() - bytes);
    while (!utf8.empty() && continues_a_character(utf8.front())) utf8.remove_prefix(1);
    return std::string(kEllipsis).append(utf8);
  }
  while (bytes > 0 && continues_a_character(utf8[bytes])) --bytes;
  return std::string(utf8.substr(0, bytes)).append(kEllipsis);
}

/// Control characters become spaces, and so do the newlines that there are no lines for.
std::string printable(std::string text, int most_lines) {
  for (char& byte : text) {
    const bool starts_line = byte == '\n' && --most_lines > 0;
    if (!starts_line && (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f')) byte = ' ';
  }
  return text;
}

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

  Image lettered(const std::string& text, const TextStyle& style) const {
    const SdlHandle<SDL_Surface> letters(TTF_RenderUTF8_Blended_Wrapped(
        font.get(), text.c_str(), {style.colour.r, style.colour.g, style.colour.b, 255},
        style.most_lines > 1 && !fits_a_line(text, style) ? style.room_px : 0));
    // SDL_ttf makes nothing of text without width.
    if (!letters) return {1, TTF_FontHeight(font.get())};
    return Image(*letters);
  }

  bool fits_a_line(const std::string& text, const TextStyle& style) const {
    int width = 0;
    TTF_SizeUTF8(font.get(), text.c_str(), &width, nullptr);
    return width <= style.room_px;
  }

  /// As much of the text as fits.
  Image fitted(std::string_view text, const TextStyle& style) const {
    TTF_SetFontSize(font.get(), std::max(1, style.size_px));
    static_assert(static_cast<int>(Align::right) == TTF_WRAPPED_ALIGN_RIGHT);
    TTF_SetFontWrappedAlign(font.get(), static_cast<int>(style.align));
    const int line_px = TTF_FontLineSkip(font.get());
    const int tallest = style.most_lines * line_px + line_px / 2;
    const auto cut_to = [&](std::size_t bytes) {
      return printable(shortened(text, bytes, style.keeps_end), style.most_lines);
    };
    const auto fits = [&](std::size_t bytes) {
      return fits_a_line(cut_to(bytes), style) ||
             (style.most_lines > 1 && lettered(cut_to(bytes), style).height() <= tallest);
    };
    std::size_t kept = std::min(text.size(), kMostBytesALine * style.most_lines);
    if (!fits(kept)) {
      std::size_t too_many = std::exchange(kept, 0);
      while (too_many - kept > 1) {
        const std::size_t middle = std::midpoint(kept, too_many);
        (fits(middle) ? kept : too_many) = middle;
      }
    }
    const Image letters = lettered(cut_to(kept), style);
    // Even the ellipsis may be too wide, and accents can be piled up without end.
    return letters.cropped(overlap_of(letters.bounds(), {0, 0, style.room_px, tallest}));
  }

  const Texture& texture(std::string_view text, TextStyle style) {
    if (style.room_px == 0) style.room_px = textures.canvas().settled_size().x;
    style.room_px = std::max(1, style.room_px);
    const auto key =
        hash_of(hash_text(text), style.size_px, style.colour.faded(0).argb(), style.align,
                style.outlined, style.room_px, style.most_lines, style.keeps_end);
    return textures.get(key, [&] {
      const Image letters = fitted(text, style);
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
  if (reader_) reader_(text);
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
