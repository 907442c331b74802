#pragma once

#include <string>

#include "hollowrun/render/image.hpp"
#include "hollowrun/render/sdl_handle.hpp"

namespace hollowrun::app {

// OpenGL that is emulated on the processor is several times dearer than SDL's software renderer.

/// False if there is surely none. Asking OpenGL would cost a tenth of a second and 100 MiB.
bool may_have_gpu();
/// Call it just after making the renderer.
bool is_emulated(SDL_Renderer& renderer);

/// SDL's video, the game's window, and the renderer that suits this machine.
class Window {
 public:
  /// Throws InputError if there is no display.
  Window();

  SDL_Renderer& renderer() const { return *renderer_; }
  std::string renderer_name() const;
  bool has_vsync() const { return has_vsync_; }
  int refresh_hertz() const;
  bool is_out_of_sight() const;

  void set_icon(const render::Image& icon) const;
  void set_fullscreen(bool fullscreen);
  void present() const;
  void raise() const;
  void hide() const;

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  void open(bool in_software);

  Video video_;
  render::SdlHandle<SDL_Window> window_;
  render::SdlHandle<SDL_Renderer> renderer_;
  bool has_vsync_ = false;
  bool fullscreen_ = false;
};

}  // namespace hollowrun::app
