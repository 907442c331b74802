#include "hollowrun/render/sdl_handle.hpp"

#include <SDL_render.h>

#include <string>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::render {

void SdlDeleter::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
void SdlDeleter::operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
void SdlDeleter::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
void SdlDeleter::operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }

void throw_sdl_error(const char* action) {
  throw InputError(std::string("Cannot ") + action + ": " + SDL_GetError());
}

}  // namespace hollowrun::render
