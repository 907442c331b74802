#include "controls.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>

#include "hollowrun/formats/bindings.hpp"
#include "hollowrun/text/translate.hpp"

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

/// The caps that are words. Letters, figures and signs are the same in every language.
constexpr std::array kWordedCaps{
    marked_in("key", "Enter"),        marked_in("key", "Esc"),
    marked_in("key", "Space"),        marked_in("key", "Tab"),
    marked_in("key", "Backspace"),    marked_in("key", "CapsLock"),
    marked_in("key", "PrintScreen"),  marked_in("key", "ScrollLock"),
    marked_in("key", "Pause"),        marked_in("key", "Insert"),
    marked_in("key", "Home"),         marked_in("key", "PageUp"),
    marked_in("key", "Delete"),       marked_in("key", "End"),
    marked_in("key", "PageDown"),     marked_in("key", "Right"),
    marked_in("key", "Left"),         marked_in("key", "Down"),
    marked_in("key", "Up"),           marked_in("key", "Numlock"),
    marked_in("key", "Keypad Enter"), marked_in("key", "Left Ctrl"),
    marked_in("key", "Left Shift"),   marked_in("key", "Left Alt"),
    marked_in("key", "Right Ctrl"),   marked_in("key", "Right Shift"),
    marked_in("key", "Right Alt"),    marked_in("key", "Cross"),
    marked_in("key", "Circle"),       marked_in("key", "Square"),
    marked_in("key", "Triangle"),     marked_in("key", "Bottom button"),
    marked_in("key", "Right button"), marked_in("key", "Left button"),
    marked_in("key", "Top button"),   marked_in("key", "Back"),
    marked_in("key", "Share"),        marked_in("key", "Minus"),
    marked_in("key", "Plus"),         marked_in("key", "Start"),
    marked_in("key", "Options"),      marked_in("key", "Stick")};

std::string label_of(std::string_view cap) {
  const auto* word = std::ranges::find(kWordedCaps, cap, &Message::english);
  return word == kWordedCaps.end() ? std::string(cap) : tr(*word);
}

/// What a pad's part is called where its maker has no name for it.
struct PadPart {
  std::string_view name;
  Message label;
};
constexpr auto kPadParts = std::to_array<PadPart>({
    {"select", marked_in("key", "Select")},
    {"guide", marked_in("key", "Guide")},
    {"share", marked_in("key", "Share")},
    {"touchpad", marked_in("key", "Touchpad")},
    {"left_trigger", marked_in("key", "Left trigger")},
    {"right_trigger", marked_in("key", "Right trigger")},
    {"right_stick", marked_in("key", "Right stick")},
    {"paddle_1", marked_in("key", "Paddle 1")},
    {"paddle_2", marked_in("key", "Paddle 2")},
    {"paddle_3", marked_in("key", "Paddle 3")},
    {"paddle_4", marked_in("key", "Paddle 4")},
    {"stick_left", marked_in("key", "Stick left")},
    {"stick_right", marked_in("key", "Stick right")},
    {"stick_up", marked_in("key", "Stick up")},
    {"stick_down", marked_in("key", "Stick down")},
    {"right_stick_left", marked_in("key", "Right stick left")},
    {"right_stick_right", marked_in("key", "Right stick right")},
    {"right_stick_up", marked_in("key", "Right stick up")},
    {"right_stick_down", marked_in("key", "Right stick down")},
});

}  // namespace

std::string key_label(int scancode) {
  if (scancode == SDL_SCANCODE_RETURN) return label_of("Enter");
  if (scancode == SDL_SCANCODE_ESCAPE) return label_of("Esc");
  const auto place = static_cast<SDL_Scancode>(scancode);
  std::string_view cap = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
  if (cap.empty()) cap = SDL_GetScancodeName(place);
  return cap.empty() ? tr("Key {}", scancode) : label_of(cap);
}

std::string pad_label(int code, SDL_GameControllerType type) {
  const std::string name = formats::name_of({formats::Device::pad, code});
  const auto* caps = std::ranges::find(kPadCaps, name, &PadCaps::name);
  const std::string_view cap = caps == kPadCaps.end() ? "" : cap_on(*caps, type);
  if (!cap.empty()) return label_of(cap);
  const auto* part = std::ranges::find(kPadParts, name, &PadPart::name);
  return part == kPadParts.end() ? name : tr(part->label);
}

}  // namespace hollowrun::input
