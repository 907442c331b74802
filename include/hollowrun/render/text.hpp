#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>

#include "hollowrun/render/canvas.hpp"

namespace hollowrun::render {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  int size_px = 24;
  Colour colour = kWhite;  // Each colour is a texture of its own; alpha is not.
  Align align = Align::left;
  bool outlined = true;    // A dark edge, to read over any picture.
  int room_px = 0;         // The widest that it may be. With 0, as wide as the canvas.
  int most_lines = 1;      // With more than one it wraps, and a newline starts a line.
  bool keeps_end = false;  // Of a single line that is too long. Otherwise its start is kept.
};

/// Draws UTF-8 text, keeping what was drawn lately as textures. Any text stays within the room and
/// the lines of its style: what does not fit gives way to an ellipsis. It must not outlive the
/// canvas.
class Text {
 public:
  /// Throws InputError if the font cannot be read.
  Text(Canvas& canvas, const std::filesystem::path& font);
  ~Text();

  /// `at` is on the text's top edge: its left end, middle or right end, as the style aligns it.
  /// Gives the area covered.
  PixelRect draw(std::string_view text, Point at, const TextStyle& style = {});

  /// The width and height that `draw` would cover.
  Point measure(std::string_view text, const TextStyle& style = {});

  /// Shows `reader` every text that is drawn from now on.
  void watch(std::function<void(std::string_view)> reader) { reader_ = std::move(reader); }

 private:
  struct Cache;
  std::unique_ptr<Cache> cache_;
  std::function<void(std::string_view)> reader_;
};

}  // namespace hollowrun::render
