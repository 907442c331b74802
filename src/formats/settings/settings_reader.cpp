#include <fmt/format.h>

#include <algorithm>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/settings.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/formats/toml.hpp"
#include "settings/options.hpp"
#include "settings/statements.hpp"

namespace hollowrun::formats {
namespace {

std::vector<Control> read_controls(Device device, const Toml& value) {
  const std::vector<Toml> names = value.is_array() ? value.items() : std::vector{value};
  if (names.empty() || names.size() > Bindings::kMostPerDevice) {
    value.refuse(fmt::format("must have from 1 to {} names", Bindings::kMostPerDevice));
  }
  std::vector<Control> controls;
  for (const Toml& name : names) {
    const auto control = control_named(device, folded(name.text()));
    if (!control) value.refuse("has the unknown name " + excerpt(name.text()));
    controls.push_back(*control);
  }
  return controls;
}

void read_option(std::string_view name, const Toml& value, Settings& settings) {
  const auto* number = std::ranges::find(kNumberOptions, name, &NumberOption::name);
  const auto* toggle = std::ranges::find(kSwitchOptions, name, &SwitchOption::name);
  if (number != kNumberOptions.end()) {
    settings.*number->value = value.integer(number->range.least, number->range.most);
  } else if (toggle != kSwitchOptions.end()) {
    settings.*toggle->value = value.flag();
  } else if (name != "version") {
    value.refuse("is not a setting");
  }
}

/// An option is welcome under any heading: one added at the end of the file falls under the last.
void read_entry(std::optional<Device> table, const std::string& name, const Toml& value,
                SettingsReading& reading) {
  try {
    const auto action = enum_named<Action>(kActionNames, name);
    if (table && action) {
      reading.settings.bindings.set(*action, read_controls(*table, value));
    } else {
      read_option(name, value, reading.settings);
    }
  } catch (const InputError& error) {
    reading.complaints.emplace_back(error.what());
  }
}

/// False if the text is not TOML. It counts as being under the heading of `table`.
bool read_document(std::string_view text, std::optional<Device> table, SettingsReading& reading) {
  try {
    const Toml file = Toml::parse(text, kSettingsFileName);
    for (const std::string& name : file.keys()) {
      const Toml value = file[name];
      if (!value.is_table()) {
        read_entry(table, folded(name), value, reading);
        continue;
      }
      for (const std::string& inner : value.keys()) {
        read_entry(enum_named<Device>(kDeviceTables, folded(name)), folded(inner), value[inner],
                   reading);
      }
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// One slip, such as `music = loud`, spoils a whole TOML document, but only one statement of this.
void read_each_statement(std::string_view text, SettingsReading& reading) {
  for (const Statement& statement : statements_of(text)) {
    const std::string on_its_line = std::string(statement.line - 1, '\n').append(statement.text);
    if (read_document(on_its_line, statement.table, reading)) continue;
    reading.complaints.push_back(fmt::format(
        R"({}:{}: cannot read {}; write it like music = 40, tips = true or jump = "space")",
        kSettingsFileName, statement.line, excerpt(statement.text)));
  }
}

}  // namespace

Range range_of(int Settings::*number) {
  return std::ranges::find(kNumberOptions, number, &NumberOption::value)->range;
}

SettingsReading parse_settings(std::string_view text) {
  SettingsReading reading;
  try {
    if (text.size() > kMostSettingsBytes) {
      throw InputError(
          fmt::format("{} is longer than {} bytes", kSettingsFileName, kMostSettingsBytes));
    }
    require_plain_text(text, kSettingsFileName);
    if (!read_document(text, std::nullopt, reading)) read_each_statement(text, reading);
  } catch (const InputError& error) {
    reading.complaints.emplace_back(error.what());
  }
  return reading;
}

}  // namespace hollowrun::formats
