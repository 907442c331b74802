#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hollowrun/render/image.hpp"
#include "hollowrun/render/sdl_handle.hpp"

namespace hollowrun::render {

/// An image that a canvas can draw. It must not outlive that canvas.
struct Texture {
  int width = 0;
  int height = 0;
  Point pivot;  // The pixel that is put at the place it is drawn, and that it turns about.

  // The canvas's own. Without a GPU it draws from `in_memory`, and asks SDL only to scale or turn.
  int epoch = 0;
  Image in_memory;
  mutable SdlHandle<SDL_Texture> on_device;
  std::vector<Texture> pieces;  // In place of that, if it is larger than some devices take.
};

enum class Blend : std::uint8_t {
  copy,      // Ignores alpha.
  alpha,     // The usual.
  brighten,  // Under x (1 + colour), for an opaque texture: light that falls on things.
};

/// In software, scaling or turning makes a draw many times dearer for each pixel.
struct Pose {
  Point scale{1, 1};  // A negative x mirrors.
  float degrees = 0;  // Clockwise.
  Colour tint = kWhite;
  Blend blend = Blend::alpha;
};

/// Part of a texture, pixel for pixel, with the corner of `part` at `corner`.
struct Blit {
  const Texture* texture = nullptr;
  PixelRect part;
  TilePos corner;
  Blend blend = Blend::alpha;
};

/// What frames are drawn on, in pixels.
class Canvas {
 public:
  /// Draws with a window's renderer, which must outlive the canvas.
  explicit Canvas(SDL_Renderer& renderer);
  /// Draws in memory; needs no display and no SDL_Init.
  Canvas(int width, int height);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// Call before each frame: takes up the window's size.
  void begin_frame();
  /// Call when the device was lost.
  void drop_textures() { ++epoch_; }
  /// Textures made under another epoch must be made again. TextureCache sees to that.
  int epoch() const { return epoch_; }

  int width() const { return width_; }
  int height() const { return height_; }
  /// The size to choose scales by. It lags while the window's edge is dragged, since each new scale
  /// means painting everything again.
  TilePos settled_size() const { return settled_size_; }
  bool is_software() const { return software_; }
  SDL_Renderer* sdl() const { return renderer_; }

  Texture upload(Image image, Point pivot = {});
  /// From SDL's ARGB8888, row by row.
  Texture upload(std::span<const std::uint32_t> argb, int width, Point pivot = {});
  /// Gives a texture a new picture, in place if it is of the same size and the device was not lost
  /// meanwhile. For whatever changes from frame to frame. The texture may be a new, empty one.
  void update(Texture& texture, const Image& image);

  void clear(Colour colour);
  void fill(PixelRect area, Colour colour);
  /// Pixel for pixel, with the pivot at `at`: the fast way.
  void draw(const Texture& texture, Point at, Blend blend = Blend::alpha);
  void draw(const Texture& texture, Point at, const Pose& pose);
  /// Pixel for pixel, with the corner of `part` at (x, y).
  void draw_part(const Texture& texture, PixelRect part, int x, int y, Blend blend = Blend::alpha);
  /// Smoothly enlarged to fill `area`: for a soft, small picture such as a map of light. In
  /// software it costs only where the picture is not clear.
  void draw_enlarged(const Texture& texture, PixelRect area);
  /// In order. In software, layers that cover much of the frame cost far less this way.
  void draw(std::span<const Blit> blits);

  /// What has been drawn so far.
  Image snapshot() const;

 private:
  /// The frame's own pixels, if it is drawn in memory and they are laid out as an Image's are.
  SDL_Surface* frame_in_memory() const;
  /// Calls `draw_row(first pixel, its place in the area, count)` for the rows of the area that
  /// show.
  template <typename DrawRow>
  void draw_rows(SDL_Surface& frame, PixelRect area, DrawRow draw_row) const;
  void draw_posed(const Texture& texture, Point about, Point at, const Pose& pose);
  void draw_unscaled(const Texture& texture, PixelRect part, TilePos corner, Blend blend,
                     Colour tint);
  SDL_Texture* on_device(const Texture& texture, Blend blend, Colour tint) const;

  SdlHandle<SDL_Surface> own_surface_;
  SdlHandle<SDL_Renderer> own_renderer_;
  SDL_Renderer* renderer_;
  bool software_ = true;
  int width_ = 0;
  int height_ = 0;
  TilePos settled_size_;
  int unsettled_frames_ = 0;
  int epoch_ = 0;
};

}  // namespace hollowrun::render
