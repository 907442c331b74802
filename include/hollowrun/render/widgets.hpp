#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "hollowrun/render/sprites.hpp"
#include "hollowrun/render/text.hpp"

namespace hollowrun::render {

inline constexpr Colour kPanelColour = rgb(0x2a2040);
inline constexpr Colour kPanelEdgeColour = rgb(0x5d4c86);
inline constexpr Colour kCardColour = rgb(0x342950);  // Of what lies on a panel.
inline constexpr Colour kAheadColour = rgb(0x8dffa8);
inline constexpr Colour kBehindColour = rgb(0xff9a8a);
inline constexpr Colour kGold = rgb(0xffcf4a);
inline constexpr Colour kCream = rgb(0xfff6e0);
inline constexpr Colour kMutedColour = rgb(0xb9acd6);
inline constexpr Colour kAlarmColour = rgb(0xe5484d);

/// Key caps, and what pressing them does. Either may be empty.
struct Hint {
  std::vector<std::string> keys;
  std::string text;
};
using Hints = std::vector<Hint>;

/// The parts that menus, prompts and notices are made of. It must not outlive the canvas or the
/// text. Places are in pixels.
class Widgets {
 public:
  /// Throws InputError if the logo is missing.
  Widgets(Canvas& canvas, Text& text, const std::filesystem::path& assets);

  Canvas& canvas() const { return textures_.canvas(); }
  Text& text() const { return *text_; }
  Rect screen() const;

  void set_text_percent(int percent) { text_percent_ = percent; }
  /// Pixels to a unit of layout: 1 in a window of 1280x720 at the usual text size.
  float unit() const;
  /// The width that a plate across the screen may take.
  float plate_room() const;

  /// Covers the whole canvas in the dark, from 0 (not at all) to 1.
  void veil(float opacity) const;
  void rounded(Rect area, float radius, Colour colour);
  void panel(Rect area, float radius, Colour edge = kPanelEdgeColour);
  /// A groove, filled from the left to `share`.
  void bar(Rect area, float share, Colour full, Colour empty);
  /// A chevron that points along one of kFourWays.
  void arrow(Point centre, TilePos way, float size, Colour colour);
  /// One line, centred on `at` from top to bottom, and cut short if wider than `room`.
  /// Gives its width.
  float line(std::string_view words, Point at, TextStyle style, float room);

  float cap_width(std::string_view key, float size_px);
  /// One key, with the middle of its left edge at `at`. One that is pressed is lit, and sunk.
  void cap(std::string_view key, Point at, float size_px, bool pressed = false);
  float hints_width(std::span<const Hint> hints, float size_px);
  void hints(std::span<const Hint> hints, Point centre, float size_px, Colour colour);
  /// Hints on a plate at the foot of the screen, which slides in as `arrival` goes from 0 to 1.
  /// This and the next give the area that they took.
  Rect prompt(std::span<const Hint> hints, float arrival = 1);
  /// Large words in the upper middle of the screen, over smaller ones.
  Rect banner(std::string_view heading, std::string_view caption, float opacity);
  /// A plate at the top of the screen, under `top`. Gives its lower edge.
  float notice(std::string_view words, float top, Colour edge);

  /// The game's name, with its top edge's middle at `at`. Gives its height.
  float logo(Point at, float width);

 private:
  Text* text_;
  TextureCache textures_;
  Sprites sprites_;
  int text_percent_ = 100;
};

}  // namespace hollowrun::render
