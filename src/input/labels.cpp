#include "controls.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "hollowrun/formats/bindings.hpp"

namespace hollowrun::input {
namespace {

/// What each maker prints on the parts that they name differently. Empty where a pad lacks the
/// part, or has no name of its own for it.
struct PadCaps {
  std::string_view name;
  std::string_view xbox;
  std::string_view playstation;
  std::string_view nintendo;
  // One Joy-Con alone is held sideways, and the left one has no letters.
  std::string_view left_joy_con;
  std::string_view right_joy_con;
};
constexpr auto kPadCaps = std::to_array<PadCaps>({
    {"a", "A", "Cross", "B", "Bottom button", "A"},
    {"b", "B", "Circle", "A", "Right button", "X"},
    {"x", "X", "Square", "Y", "Left button", "B"},
    {"y", "Y", "Triangle", "X", "Top button", "Y"},
    {"select", "Back", "Share", "Minus"},
    {"start", "Start", "Options", "Plus", "Minus", "Plus"},
    {"left_shoulder", "LB", "L1", "L", "SL", "SL"},
    {"right_shoulder", "RB", "R1", "R", "SR", "SR"},
    {"left_trigger", "LT", "L2", "ZL"},
    {"right_trigger", "RT", "R2", "ZR"},
    {"left_stick", "LS", "L3", "LS", "Stick", "Stick"},
    {"right_stick", "RS", "R3", "RS"},
    {"paddle_1", "", "", "", "", "R"},
    {"paddle_2", "", "", "", "L"},
    {"paddle_3", "", "", "", "", "ZR"},
    {"paddle_4", "", "", "", "ZL"},
    {"dpad_left", "Left", "Left", "Left", "Left", "Left"},
    {"dpad_right", "Right", "Right", "Right", "Right", "Right"},
    {"dpad_up", "Up", "Up", "Up", "Up", "Up"},
    {"dpad_down", "Down", "Down", "Down", "Down", "Down"},
});

std::string_view cap_on(const PadCaps& caps, SDL_GameControllerType type) {
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return caps.playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return caps.nintendo;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: return caps.left_joy_con;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: return caps.right_joy_con;
    default: return caps.xbox;
  }
}

std::string in_words(std::string name) {
  std::ranges::replace(name, '_', ' ');
  name.front() = static_cast<char>(std::toupper(name.front()));
  return name;
}

}  // namespace

std::string key_label(int scancode) {
  if (scancode == SDL_SCANCODE_RETURN) return "Enter";
  if (scancode == SDL_SCANCODE_ESCAPE) return "Esc";
  const std::string on_cap =
      SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode)));
  return on_cap.empty() ? in_words(formats::name_of({formats::Device::keyboard, scancode}))
                        : on_cap;
}

std::string pad_label(int code, SDL_GameControllerType type) {
  const std::string name = formats::name_of({formats::Device::pad, code});
  const auto* caps = std::ranges::find(kPadCaps, name, &PadCaps::name);
  const std::string_view cap = caps == kPadCaps.end() ? "" : cap_on(*caps, type);
  return cap.empty() ? in_words(name) : std::string(cap);
}

}  // namespace hollowrun::input
