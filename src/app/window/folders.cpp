#include "hollowrun/app/folders.hpp"

#include <SDL.h>

#include "hollowrun/formats/files.hpp"

namespace hollowrun::app {

std::filesystem::path user_folder() {
  const std::unique_ptr<char, decltype(&SDL_free)> made(SDL_GetPrefPath("", "hollowrun"), SDL_free);
  if (made) return formats::path_of(made.get());

  // SDL could not make it. Name where it belongs, so that a failed save can say what is wrong.
  if (const char* data = SDL_getenv("XDG_DATA_HOME")) return formats::path_of(data) / "hollowrun";
  const char* home = SDL_getenv("HOME");
  return formats::path_of(home != nullptr ? home : "/dev/null") / ".local/share/hollowrun";
}

}  // namespace hollowrun::app
