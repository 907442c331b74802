#include "hollowrun/app/folders.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <memory>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"

namespace hollowrun::app {
namespace {

std::filesystem::path program_folder() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  if (!folder)
    throw InputError(fmt::format("cannot find the program's folder: {}", SDL_GetError()));
  return formats::path_of(folder.get());
}

}  // namespace

Resources find_resources() {
  const std::filesystem::path folder = program_folder();
  const std::filesystem::path beside = folder / "data";
  const std::filesystem::path installed = (folder / HOLLOWRUN_BIN_TO_DATA).lexically_normal();
  for (const std::filesystem::path& data : {beside, installed}) {
    std::error_code unreadable;
    if (!is_directory(data / "assets", unreadable)) continue;
    Resources found{data / "assets", data / "Comfortaa-Bold.ttf"};
    if (is_regular_file(found.font, unreadable)) return found;
    throw InputError(fmt::format("the font {} is missing; install the game again",
                                 formats::text_of(found.font)));
  }
  throw InputError(fmt::format("the assets folder is in neither {} nor {}; install the game again",
                               formats::text_of(beside), formats::text_of(installed)));
}

std::filesystem::path user_folder() {
  const std::unique_ptr<char, decltype(&SDL_free)> made(SDL_GetPrefPath("", "hollowrun"), SDL_free);
  if (made) return formats::path_of(made.get());

  // SDL could not make it. Name where it belongs, so that a failed save can say what is wrong.
  if (const char* data = SDL_getenv("XDG_DATA_HOME")) return formats::path_of(data) / "hollowrun";
  const char* home = SDL_getenv("HOME");
  return formats::path_of(home != nullptr ? home : "/dev/null") / ".local/share/hollowrun";
}

}  // namespace hollowrun::app
