#pragma once

#include <filesystem>

#include "hollowrun/ai/kind.hpp"

namespace hollowrun::formats {

/// Reads enemies.toml in the assets folder. Throws InputError, naming the line and the key.
ai::Bestiary load_bestiary(const std::filesystem::path& assets);

}  // namespace hollowrun::formats
