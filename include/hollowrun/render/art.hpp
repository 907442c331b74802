#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "hollowrun/render/canvas.hpp"

namespace hollowrun::render {

/// One moment of one of a figure's clips. docs/characters.md lists figures and clips.
struct Posture {
  std::string_view clip = "idle";
  float phase = 0;  // From 0 to 1 through the clip. Looping clips wrap, and others hold their ends.
  int facing = 1;
  int variant = 0;           // Such as a key's colour, or a boss's wounds.
  int lean_degrees = 0;      // Clockwise on screen, about the origin.
  std::string_view worn{};   // A hidden part to show, such as a collar.
  std::string_view alone{};  // If set, only this part is drawn, where the pose puts it.
  bool rimmed = false;       // A pale edge sets it off from a wall or a beam of its own colour.
};

/// What a rig says of a figure as a whole.
struct Build {
  float height_tiles = 1;  // To the top of its head.
  float stride_tiles = 2;  // The ground that one cycle of "run" covers; "walk" covers half.
  bool leans = false;      // It tilts to match a slope.
};

/// Draws the figures in assets/art, such as "player", "hunters/hound" or "things/gem". Each frame
/// is rasterised at its exact size when first needed, and kept while it is in use. Every function
/// throws InputError if the figure's files are missing or wrong.
class Art {
 public:
  /// It must not outlive the canvas.
  Art(Canvas& canvas, const std::filesystem::path& assets);
  ~Art();

  /// Reads the figure's files now, and not when it is first used.
  void load(std::string_view figure);

  /// Puts the figure's origin (a character's feet, a pickup's middle) at `at`. Each size
  /// is rasterised apart, so do not vary it smoothly.
  void draw(std::string_view figure, const Posture& posture, Point at, float tile_px,
            Colour tint = kWhite);
  /// The frame itself. Use it before asking for many more.
  const Texture& texture(std::string_view figure, const Posture& posture, float tile_px);

  /// The posture `seconds` into a clip played at its own pace.
  Posture timed(std::string_view figure, std::string_view clip, double seconds);
  /// Where a part's pivot is in this posture, in tiles from the origin.
  Point pivot_of(std::string_view figure, const Posture& posture, std::string_view part);
  /// 0 if the figure has no variant of that name.
  int variant_named(std::string_view figure, std::string_view name);
  /// The first colour of one of the figure's variants.
  Colour colour_of(std::string_view figure, int variant);
  const Build& build_of(std::string_view figure);

 private:
  struct Cache;
  std::unique_ptr<Cache> cache_;
};

}  // namespace hollowrun::render
