#pragma once

#include <filesystem>
#include <string>

#include "hollowrun/island/map.hpp"

namespace hollowrun::render {

/// The bytes of a PNG that shows the map as the game does, with its name. It needs no display.
std::string island_png(const island::Map& map, const std::filesystem::path& assets_dir,
                       const std::filesystem::path& font);

}  // namespace hollowrun::render
