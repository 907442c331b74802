#include <algorithm>
#include <cctype>
#include <charconv>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/bindings.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kFirstNamedKey = 4;
// clang-format off
constexpr auto kKeyNames = std::to_array<std::string_view>({
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end",
    "page_down", "right", "left", "down", "up"});

constexpr int kFirstModifier = 224;
constexpr auto kModifierNames = std::to_array<std::string_view>({
    "left_ctrl", "left_shift", "left_alt", "left_super",
    "right_ctrl", "right_shift", "right_alt", "right_super"});

// A trigger moves only one way, so its other way has no name.
constexpr std::array<std::string_view, kPadCodes> kPadNames{
    "a", "b", "x", "y", "select", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right",
    "share", "paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad",
    "stick_left", "stick_right", "stick_up", "stick_down",
    "right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down",
    "", "left_trigger", "", "right_trigger"};
// clang-format on

constexpr std::string_view kNumberedKey = "key_";

std::optional<int> key_code_named(std::string_view name) {
  if (const auto index = enum_named<int>(kKeyNames, name)) return kFirstNamedKey + *index;
  if (const auto index = enum_named<int>(kModifierNames, name)) return kFirstModifier + *index;
  if (!name.starts_with(kNumberedKey)) return std::nullopt;
  int code = 0;
  const char* end = name.data() + name.size();
  const bool is_number = std::from_chars(name.data() + kNumberedKey.size(), end, code).ptr == end;
  if (!is_number || code < kFirstNamedKey || code >= kKeyCodes) return std::nullopt;
  return code;
}

}  // namespace

std::string name_of(Control control) {
  if (control.device == Device::pad) return std::string(kPadNames[control.code]);
  const std::size_t key = control.code - kFirstNamedKey;
  if (key < kKeyNames.size()) return std::string(kKeyNames[key]);
  const std::size_t modifier = control.code - kFirstModifier;
  if (modifier < kModifierNames.size()) return std::string(kModifierNames[modifier]);
  return std::string(kNumberedKey) + std::to_string(control.code);
}

std::optional<Control> control_named(Device device, std::string_view name) {
  if (name.empty()) return std::nullopt;
  std::string plain(name);
  std::ranges::transform(plain, plain.begin(), [](unsigned char letter) {
    return static_cast<char>(letter == ' ' || letter == '-' ? '_' : std::tolower(letter));
  });
  const auto code =
      device == Device::pad ? enum_named<int>(kPadNames, plain) : key_code_named(plain);
  if (!code) return std::nullopt;
  return Control{device, *code};
}

}  // namespace hollowrun::formats
