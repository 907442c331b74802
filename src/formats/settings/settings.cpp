#include "hollowrun/formats/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/toml.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kSettingsVersion = 1;
constexpr std::size_t kMostQuotedBytes = 60;

struct NumberOption {
  std::string_view name;
  int Settings::*value;
  Range range;
};
constexpr auto kNumberOptions = std::to_array<NumberOption>({
    {"volume", &Settings::volume, {0, 100}},
    {"music", &Settings::music, {0, 100}},
    {"effects", &Settings::effects, {0, 100}},
    {"shake", &Settings::shake, {0, 100}},
    {"text_size", &Settings::text_size, {80, 150}},
    {"game_speed", &Settings::game_speed, {50, 100}},
    {"dead_zone", &Settings::dead_zone, {10, 80}},
    {"rumble", &Settings::rumble, {0, 100}},
});

struct SwitchOption {
  std::string_view name;
  bool Settings::*value;
};
constexpr auto kSwitchOptions = std::to_array<SwitchOption>({
    {"fullscreen", &Settings::fullscreen},
    {"flashes", &Settings::flashes},
    {"no_damage", &Settings::no_damage},
    {"show_way", &Settings::show_way},
    {"tips", &Settings::tips},
});

/// In the order of Device.
constexpr std::array<std::string_view, 2> kDeviceTables{"keyboard", "pad"};

/// Short, and safe to print on one line.
std::string excerpt_of(std::string_view line) {
  std::string excerpt(line.substr(0, std::min(line.find('\r'), kMostQuotedBytes)));
  std::ranges::replace_if(
      excerpt, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
  return excerpt;
}

std::vector<Control> read_controls(Device device, const Toml& value) {
  const std::vector<Toml> names = value.is_array() ? value.items() : std::vector{value};
  if (names.empty() || names.size() > Bindings::kMostPerDevice) {
    value.refuse(fmt::format("must have from 1 to {} names", Bindings::kMostPerDevice));
  }
  std::vector<Control> controls;
  for (const Toml& name : names) {
    const auto control = control_named(device, name.text());
    if (!control) value.refuse(fmt::format("has the unknown name \"{}\"", excerpt_of(name.text())));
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
void read_entry(std::optional<Device> device, const std::string& name, const Toml& value,
                SettingsReading& reading) {
  try {
    const auto action = enum_named<Action>(kActionNames, name);
    if (device && action) {
      reading.settings.bindings.set(*action, read_controls(*device, value));
    } else {
      read_option(name, value, reading.settings);
    }
  } catch (const InputError& error) {
    reading.complaints.emplace_back(error.what());
  }
}

/// False if the text is not TOML.
bool read_document(std::string_view text, SettingsReading& reading) {
  try {
    const Toml file = Toml::parse(text, kSettingsFileName);
    for (const std::string& name : file.keys()) {
      const Toml value = file[name];
      if (!value.is_table()) {
        read_entry(std::nullopt, name, value, reading);
        continue;
      }
      const auto device = enum_named<Device>(kDeviceTables, name);
      for (const std::string& inner : value.keys())
        read_entry(device, inner, value[inner], reading);
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// One slip, such as `music = loud`, spoils a whole TOML document, but only one line of this.
void read_line_by_line(std::string_view text, SettingsReading& reading) {
  std::istringstream lines{std::string(text)};
  std::string before;  // The last heading, and enough blank lines to keep the numbering.
  int number = 0;
  for (std::string line; std::getline(lines, line); before += '\n') {
    const std::size_t start = line.find_first_not_of(" \t\r");
    ++number;
    if (start == std::string::npos) continue;
    const bool is_heading = line[start] == '[';
    if (is_heading) before.assign(number - 1, '\n');
    if (!read_document(before + line + '\n', reading)) {
      reading.complaints.push_back(
          fmt::format("{}:{}: cannot read `{}`", kSettingsFileName, number, excerpt_of(line)));
    } else if (is_heading) {
      before += line;
    }
  }
}

}  // namespace

Range range_of(int Settings::*number) {
  return std::ranges::find(kNumberOptions, number, &NumberOption::value)->range;
}

SettingsReading parse_settings(std::string_view text) {
  SettingsReading reading;
  if (text.size() > kMostSettingsBytes) {
    reading.complaints.push_back(
        fmt::format("{} is longer than {} bytes", kSettingsFileName, kMostSettingsBytes));
  } else if (!read_document(text, reading)) {
    read_line_by_line(text, reading);
  }
  return reading;
}

std::string settings_text(const Settings& settings) {
  std::string text = fmt::format(
      "# Hollowrun's options. The game writes this file again when one is changed.\n"
      "version = {}\n\n",
      kSettingsVersion);
  for (const NumberOption& option : kNumberOptions) {
    text += fmt::format("{} = {}  # percent, from {} to {}\n", option.name, settings.*option.value,
                        option.range.least, option.range.most);
  }
  for (const SwitchOption& option : kSwitchOptions) {
    text += fmt::format("{} = {}\n", option.name, settings.*option.value);
  }
  text += "\n# A key is a position, named after the cap that a US keyboard has there.";
  for (const Device device : kDevices) {
    text += fmt::format("\n[{}]\n", kDeviceTables[static_cast<int>(device)]);
    for (const Action action : kEveryAction) {
      std::vector<std::string> names;
      for (const Control control : settings.bindings.of(action, device)) {
        names.push_back(name_of(control));
      }
      text += fmt::format("{} = [\"{}\"]\n", kActionNames[static_cast<int>(action)],
                          fmt::join(names, "\", \""));
    }
  }
  return text;
}

}  // namespace hollowrun::formats
