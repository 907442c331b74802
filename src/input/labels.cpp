#include "labels.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <cctype>

#include "hollowrun/formats/bindings.hpp"

namespace hollowrun::input {
namespace {

/// What each maker prints on the parts that they name differently.
struct PadCaps {
  std::string_view name;
  std::string_view xbox;
  std::string_view playstation;
  std::string_view nintendo;
};
constexpr auto kPadCaps = std::to_array<PadCaps>({
    {"a", "A", "Cross", "A"},
    {"b", "B", "Circle", "B"},
    {"x", "X", "Square", "X"},
    {"y", "Y", "Triangle", "Y"},
    {"select", "Back", "Share", "Minus"},
    {"start", "Start", "Options", "Plus"},
    {"left_shoulder", "LB", "L1", "L"},
    {"right_shoulder", "RB", "R1", "R"},
    {"left_trigger", "LT", "L2", "ZL"},
    {"right_trigger", "RT", "R2", "ZR"},
    {"left_stick", "LS", "L3", "LS"},
    {"right_stick", "RS", "R3", "RS"},
    {"dpad_left", "Left", "Left", "Left"},
    {"dpad_right", "Right", "Right", "Right"},
    {"dpad_up", "Up", "Up", "Up"},
    {"dpad_down", "Down", "Down", "Down"},
});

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
  if (caps == kPadCaps.end()) return in_words(name);
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return std::string(caps->playstation);
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return std::string(caps->nintendo);
    default: return std::string(caps->xbox);
  }
}

}  // namespace hollowrun::input
