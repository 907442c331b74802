#include "shell/settings_store.hpp"

#include <utility>

#include "hollowrun/core/input_error.hpp"
#include "shell/user_file.hpp"

namespace hollowrun::app {

std::vector<std::string> SettingsStore::refresh() {
  if (saver_.is_busy()) return {};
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
  saver_.save([this, settings = settings_] { write(settings); });
  awaits_outcome_ = true;
}

void SettingsStore::finish_saving() {
  saver_.wait();
  if (saver_.fault().empty()) return;
  refresh();
  save();
  saver_.wait();
}

std::string SettingsStore::take_fault() {
  if (!awaits_outcome_ || saver_.is_busy()) return {};
  awaits_outcome_ = false;
  return saver_.fault();
}

void SettingsStore::write(const formats::Settings& settings) {
  std::optional<std::string> text;
  if (text_) text = formats::edited_settings_text(*text_, settings);
  if (!text) {
    if (std::error_code unknown; exists(file_, unknown)) keep_copy_of(file_);
    text = formats::settings_text(settings);
  }
  write_user_file(file_, *text);
  text_ = std::move(text);
}

}  // namespace hollowrun::app
