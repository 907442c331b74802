#include "window/window.hpp"

#include <SDL.h>
#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

namespace hollowrun::app {

bool may_have_gpu() {
#ifdef __linux__
  constexpr std::array kDevicePaths{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
  return std::ranges::any_of(kDevicePaths, [](const char* path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
  });
#else
  return true;
#endif
}

bool is_emulated(SDL_Renderer& renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(&renderer, &info);
  if (!std::string_view(info.name).starts_with("opengl")) return false;
  const auto get_string =
      reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
  const GLubyte* reported = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
  if (reported == nullptr) return false;

  const std::string_view device = reinterpret_cast<const char*>(reported);
  constexpr std::array kEmulators{"llvmpipe", "softpipe", "SwiftShader", "Software", "GDI Generic"};
  return std::ranges::any_of(
      kEmulators, [&](const char* name) { return device.find(name) != std::string_view::npos; });
}

}  // namespace hollowrun::app
