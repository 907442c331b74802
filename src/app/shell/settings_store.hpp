#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/formats/settings.hpp"

namespace hollowrun::app {

/// The settings, and the file that remembers them.
class SettingsStore {
 public:
  explicit SettingsStore(const std::filesystem::path& folder)
      : file_(folder / formats::kSettingsFileName) {}

  formats::Settings& settings() { return settings_; }

  /// Takes up the file if it has changed, as by an editor or a second copy of the game. Gives a
  /// line for each thing that is wrong with it.
  std::vector<std::string> refresh();

  /// Edits the file as `refresh` last found it. One that cannot be edited is copied, and then
  /// replaced. Throws InputError if nothing was saved.
  void save();

 private:
  std::filesystem::path file_;
  formats::Settings settings_;
  std::optional<std::string> text_;  // As last read or written.
};

}  // namespace hollowrun::app
