#include "shell/settings_store.hpp"

#include <utility>

#include "hollowrun/core/input_error.hpp"
#include "shell/user_file.hpp"

namespace hollowrun::app {

std::vector<std::string> SettingsStore::refresh() {
  try {
    const std::optional<std::string> before = std::exchange(text_, read_user_file(file_));
    if (!text_ || text_ == before) return {};
    formats::SettingsReading reading = formats::parse_settings(*text_);
    settings_ = reading.settings;
    return reading.complaints;
  } catch (const InputError& error) {
    text_.reset();
    return {error.what()};
  }
}

void SettingsStore::save() {
  std::optional<std::string> text;
  if (text_) text = formats::edited_settings_text(*text_, settings_);
  if (!text) {
    if (std::error_code unknown; exists(file_, unknown)) keep_copy_of(file_);
    text = formats::settings_text(settings_);
  }
  write_user_file(file_, *text);
  text_ = std::move(text);
}

}  // namespace hollowrun::app
