#pragma once

#include <filesystem>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/gen/zone.hpp"

// The rules' data in the assets folder. Each throws InputError, naming the file, line and key.
namespace hollowrun::formats {

/// Reads enemies.toml.
ai::Bestiary load_bestiary(const std::filesystem::path& assets);

/// Reads every zones/NAME/zone.toml.
gen::Zones load_zones(const std::filesystem::path& assets_dir);

}  // namespace hollowrun::formats
