
#include <algorithm>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/settings.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/formats/toml.hpp"
#include "hollowrun/text/translate.hpp"
#include "settings/options.hpp"
#include "settings/statements.hpp"

namespace hollowrun::formats {
namespace {

std::vector<Control> read_controls(Device device, const Toml& value) {
  const std::vector<Toml> names = value.is_array() ? value.items() : std::vector{value};
  if (names.empty() || names.size() > Bindings::kMostPerDevice) {
    value.refuse_as(tr_plural("{1} must have {0} name", "{1} must have from 1 to {0} names",
                              Bindings::kMostPerDevice, value.key()));
  }
  std::vector<Control> controls;
  for (const Toml& name : names) {
    const auto control = control_named(device, folded(name.text()));
    if (!control)
      value.refuse_as(tr("{} has the unknown name {}", value.key(), excerpt(name.text())));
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
    value.refuse_as(tr("{} is not a setting", value.key()));
  }
}

/// An option is welcome under any heading: one added at the end of the file falls under the last.
void read_setting(const std::string& table, const std::string& name, const Toml& value,
                  Settings& settings) {
  const auto device = enum_named<Device>(kDeviceTables, table);
  const auto action = enum_named<Action>(kActionNames, name);
  if (device && action) {
    settings.bindings.set(*action, read_controls(*device, value));
  } else {
    read_option(name, value, settings);
  }
}

}  // namespace

Range range_of(int Settings::*number) {
  return std::ranges::find(kNumberOptions, number, &NumberOption::value)->range;
}

SettingsReading parse_settings(std::string_view text) {
  // TRANSLATORS: Three lines of a settings file. Translate only the "or".
  const std::string example = tr("music = 40, tips = true or jump = \"space\"");
  SettingsReading reading;
  reading.complaints = read_entries(
      text, {kSettingsFileName, kMostSettingsBytes, example,
             [&](const std::string& table, const std::string& name, const Toml& value) {
               read_setting(table, name, value, reading.settings);
             }});
  // A file may have given its default to something else, and no key should throw a run away.
  for (const Device device : kDevices) reading.settings.bindings.give_way(Action::restart, device);
  return reading;
}

}  // namespace hollowrun::formats
