#pragma once

#include <SDL_ttf.h>

#include <memory>
#include <string>

namespace hollowrun::render {

/// An open font: the Bold of a variable font, or the only style of any other.
class BoldFont {
 public:
  /// `path` is UTF-8. Throws InputError if it is not a font.
  BoldFont(const std::string& path, int size_px);

  TTF_Font* get() const { return font_.get(); }

 private:
  struct Library {
    Library();
    ~Library() { TTF_Quit(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };
  using Handle = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;

  Library library_;
  Handle font_;
};

}  // namespace hollowrun::render
