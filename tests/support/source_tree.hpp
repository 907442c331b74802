#pragma once

#include <filesystem>

namespace hollowrun::support {

std::filesystem::path source_dir();
std::filesystem::path assets_dir();

}  // namespace hollowrun::support
