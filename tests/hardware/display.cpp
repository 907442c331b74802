// A display of any rate and density, a GPU that loses its textures, and a record of what is shown.

#include <SDL.h>
#include <SDL_ttf.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "hardware/preload.hpp"

namespace hollowrun::hardware {
namespace {

std::set<SDL_Texture*> textures;
bool knows_of_density = false;

void read_frame(SDL_Renderer* renderer) {
  Panel& shared = panel();
  SDL_GetRendererOutputSize(renderer, &shared.width, &shared.height);
  SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_ARGB8888, shared.pixels.data(),
                       shared.width * 4);
}

void time_frame(SDL_Renderer* renderer) {
  read_frame(renderer);
  Panel& shared = panel();
  const std::string_view bytes(reinterpret_cast<const char*>(shared.pixels.data()),
                               shared.width * shared.height * 4);
  shared.timed_frames.at(shared.frames) = {nanoseconds_slept(),
                                           std::hash<std::string_view>{}(bytes)};
}

void drag_corner(SDL_Window* window) {
  if (panel().growth_left_px == 0) return;
  --panel().growth_left_px;
  SDL_Point size{};
  SDL_GetWindowSize(window, &size.x, &size.y);
  SDL_SetWindowSize(window, size.x + 1, size.y + 1);
}

void note_text(const std::string& text) {
  Panel& shared = panel();
  const std::string line = text + '\n';
  if (shared.lettered_bytes + line.size() > shared.lettered.size()) std::abort();
  std::ranges::copy(line, shared.lettered.begin() + shared.lettered_bytes);
  shared.lettered_bytes += line.size();
}

const char* name_of_a_real_gpu(unsigned /*what*/) { return "GeForce"; }

}  // namespace

int density() { return knows_of_density && panel().is_dense ? 2 : 1; }

void spoil_textures() {
  for (SDL_Texture* texture : textures) {
    SDL_Point size{};
    SDL_QueryTexture(texture, nullptr, nullptr, &size.x, &size.y);
    SDL_UpdateTexture(texture, nullptr, std::vector(size.x * size.y, kSpoiled).data(), size.x * 4);
  }
}

extern "C" {

int stat(const char* path, struct stat* status) noexcept {
  const bool is_gpu_file = std::string_view(path) == "/dev/dri" && panel().has_gpu_file;
  return REAL(stat)(is_gpu_file ? "/dev" : path, status);
}

// What a libstdc++ that was built for an old glibc calls instead, as conda-forge's is.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
int __xstat(int /*version*/, const char* path, struct stat* status) { return stat(path, status); }

void* SDL_GL_GetProcAddress(const char* name) {
  if (panel().has_gpu && std::string_view(name) == "glGetString") {
    return reinterpret_cast<void*>(&name_of_a_real_gpu);
  }
  return REAL(SDL_GL_GetProcAddress)(name);
}

int SDL_GetCurrentDisplayMode(int display, SDL_DisplayMode* mode) {
  const int result = REAL(SDL_GetCurrentDisplayMode)(display, mode);
  mode->refresh_rate = panel().refresh_hertz;
  return result;
}

SDL_Window* SDL_CreateWindow(const char* title, int x, int y, int width, int height, Uint32 flags) {
  knows_of_density = (flags & SDL_WINDOW_ALLOW_HIGHDPI) != 0;
  return REAL(SDL_CreateWindow)(title, x, y, width * density(), height * density(), flags);
}

void SDL_GetWindowSize(SDL_Window* window, int* width, int* height) {
  REAL(SDL_GetWindowSize)(window, width, height);
  *width /= density();
  *height /= density();
}

SDL_Renderer* SDL_CreateRenderer(SDL_Window* window, int index, Uint32 flags) {
  if ((flags & SDL_RENDERER_ACCELERATED) != 0) ++panel().accelerated_tries;
  return REAL(SDL_CreateRenderer)(window, index, flags);
}

SDL_Texture* SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int width,
                               int height) {
  ++panel().textures_made;
  panel().longest_texture_side = std::max<int>({panel().longest_texture_side, width, height});
  return *textures.insert(REAL(SDL_CreateTexture)(renderer, format, access, width, height)).first;
}

void SDL_DestroyTexture(SDL_Texture* texture) {
  textures.erase(texture);
  REAL(SDL_DestroyTexture)(texture);
}

void SDL_RenderPresent(SDL_Renderer* renderer) {
  static bool was_spoiled = false;
  if (was_spoiled) {
    read_frame(renderer);
    panel().wants_picture = false;
  }
  if (panel().refresh_hertz > 0) time_frame(renderer);
  REAL(SDL_RenderPresent)(renderer);
  ++panel().frames;
  drag_corner(SDL_RenderGetWindow(renderer));
  was_spoiled = panel().wants_picture;
  if (!was_spoiled) return;
  SDL_SetRenderDrawColor(renderer, 0xff, 0, 0xff, 0xff);
  SDL_RenderClear(renderer);
}

SDL_Surface* TTF_RenderUTF8_Blended_Wrapped(TTF_Font* font, const char* text, SDL_Color colour,
                                            Uint32 wrap_width) {
  note_text(text);
  return REAL(TTF_RenderUTF8_Blended_Wrapped)(font, text, colour, wrap_width);
}

int SDL_ShowSimpleMessageBox(Uint32 /*flags*/, const char* /*title*/, const char* message,
                             SDL_Window* /*window*/) {
  note_text(std::string("Box: ") + message);
  return 0;
}

}  // extern "C"

}  // namespace hollowrun::hardware
