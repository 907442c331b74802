#include "window/window.hpp"

#include <SDL.h>

#include <algorithm>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/input/devices.hpp"

namespace hollowrun::app {
namespace {

constexpr SDL_Point kUsualWindowSize{1280, 720};
constexpr SDL_Point kSmallestWindowSize{480, 270};
constexpr int kUsualRefreshHertz = 60;

bool is_driver(std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, SDL_GetCurrentVideoDriver()) > 0;
}

/// The usual size, unless the desktop is smaller, or so large that the window would look lost.
SDL_Point first_window_size() {
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return kUsualWindowSize;
  const int widest = std::min(desktop.w, desktop.h * 16 / 9);
  const int width = std::min(widest, std::max(kUsualWindowSize.x, widest * 2 / 3 / 160 * 160));
  return {width, width * 9 / 16};
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_APP_NAME, "Hollowrun");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  // The game tells the close button from a signal, and may ask before it obeys.
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  input::set_device_hints();
  const bool is_drivers_choice_ours = SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
#ifdef __linux__
  // Merely trying Wayland where there is none prints a line of its own.
  if (SDL_getenv("WAYLAND_DISPLAY") == nullptr) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
#endif
  // With no display, SDL may settle for a driver that shows nothing.
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      (is_drivers_choice_ours && is_driver({"offscreen", "dummy", "evdev"}))) {
    SDL_Quit();
    throw InputError(
        "cannot open a window: there is no display (`hollowrun --help` lists the commands that "
        "need none)");
  }
  SDL_StopTextInput();
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window() {
  if (const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
    open(SDL_strcasecmp(asked, "software") == 0);
  } else {
    if (may_have_gpu()) open(false);
    if (!renderer_ || is_emulated(*renderer_)) open(true);
  }
  if (!renderer_) render::throw_sdl_error("draw in the window");
  SDL_SetWindowMinimumSize(window_.get(), kSmallestWindowSize.x, kSmallestWindowSize.y);
  SDL_ShowWindow(window_.get());
}

void Window::open(bool in_software) {
  renderer_.reset();
  // Otherwise SDL shows the software renderer's frames through OpenGL, which may be emulated too.
  if (in_software && is_driver({"x11", "windows"})) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  const SDL_Point size = first_window_size();
  window_ = render::own(
      SDL_CreateWindow("Hollowrun", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
      "open a window");
  has_vsync_ = !in_software;
  renderer_.reset(SDL_CreateRenderer(
      window_.get(), -1,
      in_software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
}

std::string Window::renderer_name() const {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_.get(), &info);
  return info.name;
}

int Window::refresh_hertz() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : kUsualRefreshHertz;
}

bool Window::is_out_of_sight() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::set_icon(const render::Image& icon) const {
  std::vector<std::uint32_t> pixels = icon.straight_argb();
  const render::SdlHandle<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data(), icon.width(), icon.height(), 32, icon.width() * 4, SDL_PIXELFORMAT_ARGB8888));
  SDL_SetWindowIcon(window_.get(), surface.get());
}

void Window::set_fullscreen(bool fullscreen) {
  if (fullscreen == fullscreen_) return;
  fullscreen_ = fullscreen;
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::present() const { SDL_RenderPresent(renderer_.get()); }

void Window::raise() const {
  if (is_out_of_sight()) SDL_RestoreWindow(window_.get());
  SDL_RaiseWindow(window_.get());
}

void Window::hide() const { SDL_HideWindow(window_.get()); }

}  // namespace hollowrun::app
