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

}  // namespace hollowrun::app
