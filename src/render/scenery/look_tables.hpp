#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "scenery/look_values.hpp"

// The tables that a zone's look.toml and a cave's both have. Each refuses a wrong one.
namespace hollowrun::render::scenery {

Side read_side(const Toml& table);
std::vector<Scatter> read_scatters(const Toml& list, ArtShelf& shelf);
void add_props_and_weather(Look& look, const Toml& file, ArtShelf& shelf, std::optional<int> cave);

/// Reads the look.toml in a cave's folder.
void add_cave(Look& look, const std::filesystem::path& folder, ArtShelf shelf);

}  // namespace hollowrun::render::scenery
