#pragma once

#include <filesystem>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/gen/zone.hpp"

namespace hollowrun::render {

class Art;

/// Reads every drawing that play may come to need, so that none can fail in the middle of it.
/// Figures stay loaded in `art`. Throws InputError, naming the first file that is missing or wrong.
void load_all_art(Art& art, const std::filesystem::path& assets, const ai::Bestiary& bestiary,
                  const gen::Zones& zones);

}  // namespace hollowrun::render
