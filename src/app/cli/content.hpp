#pragma once

#include <filesystem>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/app/folders.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/gen/zone.hpp"
#include "hollowrun/level/level.hpp"

namespace hollowrun::app::cli {

/// The game's own data, which most commands need.
struct Content {
  Content();

  /// Reads a map, and refuses one whose zone or enemies the game does not have.
  level::Level load_map(const std::filesystem::path& file) const;
  /// The same for a recorded run.
  formats::RecordedRun load_run(const std::filesystem::path& file) const;

  Resources resources;
  gen::Zones zones;
  ai::Bestiary bestiary;
};

}  // namespace hollowrun::app::cli
