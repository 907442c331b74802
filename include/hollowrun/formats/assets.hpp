#pragma once

#include <filesystem>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/gen/zone.hpp"

// The rules' data in the assets folder. Each throws InputError, naming the file, line and key.
namespace hollowrun::formats {

/// Reads enemies.toml.
ai::Bestiary load_bestiary(const std::filesystem::path& assets);

/// The folder of each of a zone's kinds of cave, by name.
std::vector<std::filesystem::path> cave_folders(const std::filesystem::path& zone_dir);

/// Reads every zones/NAME/zone.toml with its caves, and the set pieces in pieces/.
gen::Zones load_zones(const std::filesystem::path& assets_dir);

}  // namespace hollowrun::formats
