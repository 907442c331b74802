#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace hollowrun::render {

struct SdlDeleter {
  void operator()(SDL_Renderer* renderer) const;
  void operator()(SDL_Surface* surface) const;
  void operator()(SDL_Texture* texture) const;
  void operator()(SDL_Window* window) const;
};

template <typename T>
using SdlHandle = std::unique_ptr<T, SdlDeleter>;

/// Throws an InputError that reads "Cannot `action`: " and SDL's reason.
[[noreturn]] void throw_sdl_error(const char* action);

/// Takes what an SDL function made, or throws if it made nothing.
template <typename T>
SdlHandle<T> own(T* made, const char* action) {
  if (made == nullptr) throw_sdl_error(action);
  return SdlHandle<T>(made);
}

}  // namespace hollowrun::render
