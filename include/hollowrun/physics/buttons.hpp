#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hollowrun::physics {

enum class Button : std::uint8_t { left, right, up, down, jump, toss, sneak, whistle };

/// As input scripts spell them, in the order of Button.
inline constexpr std::array<std::string_view, 8> kButtonNames{"left", "right", "up",    "down",
                                                              "jump", "throw", "sneak", "whistle"};

/// What is held during one tick: the only way that a player, a hunter or a bot acts.
struct Buttons {
  std::uint8_t bits = 0;

  constexpr bool has(Button button) const { return (bits >> static_cast<int>(button) & 1) != 0; }
  [[nodiscard]] constexpr Buttons with(Button button, bool held = true) const {
    return {static_cast<std::uint8_t>(bits | static_cast<int>(held) << static_cast<int>(button))};
  }
  /// -1 for left, 1 for right, 0 for neither or both.
  constexpr int across() const { return int{has(Button::right)} - int{has(Button::left)}; }
  /// -1 for up, 1 for down.
  constexpr int upright() const { return int{has(Button::down)} - int{has(Button::up)}; }
  /// Those that were not held `before`.
  constexpr Buttons pressed_since(Buttons before) const {
    return {static_cast<std::uint8_t>(bits & ~before.bits)};
  }
  static constexpr Buttons toward(int across, int upright = 0) {
    return Buttons{}
        .with(Button::left, across < 0)
        .with(Button::right, across > 0)
        .with(Button::up, upright < 0)
        .with(Button::down, upright > 0);
  }
  friend constexpr Buttons operator|(Buttons a, Buttons b) {
    return {static_cast<std::uint8_t>(a.bits | b.bits)};
  }
  friend constexpr bool operator==(Buttons, Buttons) = default;
};

}  // namespace hollowrun::physics
