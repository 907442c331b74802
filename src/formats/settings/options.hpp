#pragma once

#include <array>
#include <string_view>

#include "hollowrun/formats/settings.hpp"

// What the settings file calls each option. Names are for ever.
namespace hollowrun::formats {

/// In the order of Device.
inline constexpr std::array<std::string_view, 2> kDeviceTables{"keyboard", "pad"};

struct NumberOption {
  std::string_view name;
  int Settings::*value;
  Range range;
};
inline constexpr auto kNumberOptions = std::to_array<NumberOption>({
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
inline constexpr auto kSwitchOptions = std::to_array<SwitchOption>({
    {"fullscreen", &Settings::fullscreen},
    {"flashes", &Settings::flashes},
    {"no_damage", &Settings::no_damage},
    {"show_way", &Settings::show_way},
    {"tips", &Settings::tips},
});

}  // namespace hollowrun::formats
