#pragma once

#include <filesystem>

namespace hollowrun::app {

/// The files that come with the program.
struct Resources {
  std::filesystem::path assets;
  std::filesystem::path font;
};

/// Looks beside the program, so it works in the build tree, installed or moved, from any working
/// directory. Throws InputError if they are missing.
Resources find_resources();

struct Folders {
  std::filesystem::path assets;
  std::filesystem::path font;  // The file itself.
  /// For settings and saves. It may not exist, and may not be writable.
  std::filesystem::path user;
};

/// The system's place for this user's settings and saves.
std::filesystem::path user_folder();

}  // namespace hollowrun::app
