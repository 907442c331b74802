#pragma once

#include <filesystem>

#include "hollowrun/gen/zone.hpp"

namespace hollowrun::formats {

/// Reads every .tmj file in the folder, if there is one, and gives each zone the pieces that may be
/// in it, in the order of their names.
void add_pieces(const std::filesystem::path& folder, gen::Zones& zones);

}  // namespace hollowrun::formats
