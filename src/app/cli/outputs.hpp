#pragma once

#include <filesystem>
#include <initializer_list>

#include "hollowrun/formats/tiled_map.hpp"

// The files that commands write. Each function throws InputError.
namespace hollowrun::app::cli {

/// True for .png and false for .tmj or .json; any other name is refused.
bool names_a_picture(const std::filesystem::path& output);

/// Refuses a name that does not end in .png. An empty path passes.
void need_picture_name(const std::filesystem::path& output);

/// Refuses an output that would replace one of the command's own inputs.
void keep_inputs(const std::filesystem::path& output,
                 std::initializer_list<std::filesystem::path> inputs);

/// Writes the map, and beside it the picture of its tileset.
void write_tiled_map(const std::filesystem::path& file, const formats::TiledMap& map);

}  // namespace hollowrun::app::cli
