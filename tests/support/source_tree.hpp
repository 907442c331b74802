#pragma once

#include <filesystem>

namespace hollowrun::support {

std::filesystem::path source_dir();
std::filesystem::path assets_dir();
std::filesystem::path font_file();

}  // namespace hollowrun::support
