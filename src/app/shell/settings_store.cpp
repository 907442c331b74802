#include "shell/settings_store.hpp"

#include "hollowrun/core/input_error.hpp"
#include "shell/user_file.hpp"

namespace hollowrun::app {

std::vector<std::string> SettingsStore::refresh() {
  try {
    std::optional<std::string> text = read_user_file(file_);
    if (!text) has_faults_ = false;
    if (!text || text == text_) return {};
    text_ = std::move(text);
    formats::SettingsReading reading = formats::parse_settings(*text_);
    settings_ = reading.settings;
    has_faults_ = !reading.complaints.empty();
    return reading.complaints;
  } catch (const InputError& error) {
    has_faults_ = true;
    return {error.what()};
  }
}

void SettingsStore::save() {
  if (has_faults_) keep_copy_of(file_);
  has_faults_ = false;
  const std::string text = formats::settings_text(settings_);
  write_user_file(file_, text);
  text_ = text;
}

}  // namespace hollowrun::app
