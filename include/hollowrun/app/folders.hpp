#pragma once

#include <filesystem>

namespace hollowrun::app {

struct Folders {
  std::filesystem::path assets;
  std::filesystem::path font;  // The file itself.
  /// For settings and saves. It may not exist, and may not be writable.
  std::filesystem::path user;
};

/// The system's place for this user's settings and saves.
std::filesystem::path user_folder();

}  // namespace hollowrun::app
