#pragma once

#include <SDL_pixels.h>
#include <SDL_rect.h>

#include <filesystem>
#include <memory>
#include <string_view>

namespace hollowrun::render {

class Canvas;

/// One moment of one of a figure's clips. docs/characters.md lists figures and clips.
struct Pose {
  std::string_view clip = "idle";
  float phase = 0;  // From 0 to 1 through the clip. Looping clips wrap, and others hold their ends.
  int facing = 1;
  int lean_degrees = 0;  // Clockwise, about the origin.
  int key_colour = 0;    // For figures that wear a key's colour and shape.
};

inline constexpr SDL_Color kUntinted{255, 255, 255, 255};

/// Draws the figures in assets/art, such as "player", "hunters/hound" or "things/gem". Each pose is
/// rasterised at its exact size when first needed, and kept while it is in use.
class Art {
 public:
  /// It must not outlive the canvas.
  Art(Canvas& canvas, const std::filesystem::path& assets);
  ~Art();

  /// Puts the figure's origin (a character's feet, a pickup's middle) at `at`.
  /// Throws InputError if the figure's files are missing or malformed.
  void draw(std::string_view figure, const Pose& pose, SDL_FPoint at, float tile_px,
            SDL_Color tint = kUntinted);

  /// The pose `seconds` into a clip played at its own pace.
  Pose timed(std::string_view figure, std::string_view clip, float seconds);

 private:
  struct Cache;
  std::unique_ptr<Cache> cache_;
};

}  // namespace hollowrun::render
