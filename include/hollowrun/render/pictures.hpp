#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "hollowrun/island/map.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::render {

/// The bytes of a PNG map of a level, or of any stage of one, with a red ring round each of
/// `faults`. It needs no display.
std::string level_png(const level::Level& level, std::span<const TilePos> faults = {});

/// The bytes of a PNG that shows the map as the game does, with its name. It needs no display.
std::string island_png(const island::Map& map, const std::filesystem::path& assets_dir,
                       const std::filesystem::path& font);

}  // namespace hollowrun::render
