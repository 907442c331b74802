#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "hollowrun/formats/tiled_map.hpp"
#include "hollowrun/level/level.hpp"

// Levels as Tiled maps. docs/formats.md describes the layers, objects and limits.
namespace hollowrun::formats {

/// Carries everything: reading it back gives an equal level.
TiledMap level_map(const level::Level& level);

/// The text of a .tmj file: `tiled_json(level_map(level))`.
std::string write_level(const level::Level& level);

/// Reads a map held in memory. `name` begins the message of any InputError.
level::Level parse_level(std::string_view json, std::string_view name);

/// Reads an exported, edited or hand-made map, and any tilesets that it keeps in other files.
level::Level load_level(const std::filesystem::path& file);

}  // namespace hollowrun::formats
