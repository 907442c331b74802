#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/formats/settings.hpp"
#include "shell/autosaver.hpp"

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

  /// Saves in the background. A burst of changes is written together.
  void save();
  /// Waits for the disk, and tries once more if the last save failed.
  void finish_saving();
  /// Why the last save failed, once it has ended and only once. Otherwise empty.
  std::string take_fault();

 private:
  /// Edits the file as `refresh` last found it. One that cannot be edited is copied, and then
  /// replaced. Throws InputError if nothing was saved.
  void write(const formats::Settings& settings);

  std::filesystem::path file_;
  formats::Settings settings_;
  std::optional<std::string> text_;  // As last read or written. The saver's, while that is busy.
  bool awaits_outcome_ = false;
  Autosaver saver_;  // Last, so that it finishes before the rest is gone.
};

}  // namespace hollowrun::app
