#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/formats/bindings.hpp"

namespace hollowrun::formats {

/// The player's options. Every number is a percentage.
struct Settings {
  int volume = 90;
  int music = 100;
  int effects = 100;

  bool fullscreen = false;
  int shake = 100;
  bool flashes = true;
  int text_size = 100;

  int game_speed = 100;
  bool no_damage = false;
  bool show_way = false;
  bool tips = true;  // In quick levels. The first win turns them off.

  int dead_zone = 30;
  int rumble = 100;
  Bindings bindings;

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct Range {
  int least = 0;
  int most = 100;
};
Range range_of(int Settings::*number);

inline constexpr std::string_view kSettingsFileName = "settings.toml";
inline constexpr std::size_t kMostSettingsBytes = 8192;

struct SettingsReading {
  Settings settings;
  std::vector<std::string> complaints;  // A line for each value that was left at its default.
};

/// Keeps every good value, whatever else the text holds. Never throws.
SettingsReading parse_settings(std::string_view text);

/// A whole new file.
std::string settings_text(const Settings& settings);

/// `text`, changed only where it must be to give these settings. Comments and faulty lines stay.
/// Nothing if that cannot be done, as in a file that is too long or is not text. Throws
/// InputError instead if that file is a later release's, and so must not be replaced.
std::optional<std::string> edited_settings_text(std::string_view text, const Settings& settings);

}  // namespace hollowrun::formats
