#include "text/bold_font.hpp"

#include <string_view>

#include "hollowrun/render/sdl_handle.hpp"

namespace hollowrun::render {
namespace {

/// FreeType numbers a variable font's named styles from 1, in the upper half of the face's index.
constexpr long kNamedStyleStep = 1 << 16;

bool is_bold(const TTF_Font* font) {
  const char* style = TTF_FontFaceStyleName(font);
  return style != nullptr && std::string_view(style) == "Bold";
}

}  // namespace

BoldFont::Library::Library() {
  if (TTF_Init() != 0) throw_sdl_error("start SDL_ttf");
}

BoldFont::BoldFont(const std::string& path, int size_px)
    : font_(TTF_OpenFont(path.c_str(), size_px), TTF_CloseFont) {
  if (!font_) throw_sdl_error(("read the font " + path).c_str());
  for (long index = kNamedStyleStep; !is_bold(get()); index += kNamedStyleStep) {
    Handle style(TTF_OpenFontIndex(path.c_str(), size_px, index), TTF_CloseFont);
    if (!style) break;
    if (is_bold(style.get())) font_ = std::move(style);
  }
}

}  // namespace hollowrun::render
