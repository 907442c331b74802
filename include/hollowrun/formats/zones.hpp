#pragma once

#include <filesystem>

#include "hollowrun/gen/zone.hpp"

namespace hollowrun::formats {

/// Reads every zones/NAME/zone.toml under the assets folder. Throws InputError, naming the file
/// and the value, if one is wrong.
gen::Zones load_zones(const std::filesystem::path& assets_dir);

}  // namespace hollowrun::formats
