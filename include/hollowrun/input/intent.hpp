#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include "hollowrun/formats/bindings.hpp"
#include "hollowrun/physics/buttons.hpp"

namespace hollowrun::input {

using formats::Action;
using formats::Control;
using formats::Device;

/// How controls are read. Whatever the bindings, the arrows, Enter and Escape work every menu, and
/// so do a pad's D-pad, left stick, A and B.
enum class Mode : std::uint8_t {
  play,
  menu,
  text,  // Keys type letters, and bindings are ignored.
};

class Actions {
 public:
  constexpr Actions() = default;
  constexpr Actions(std::initializer_list<Action> actions) {
    for (const Action action : actions) add(action);
  }
  constexpr explicit Actions(physics::Buttons buttons) : bits_(buttons.bits) {}

  constexpr void add(Action action) { bits_ |= 1U << static_cast<int>(action); }
  constexpr void add(Actions actions) { bits_ |= actions.bits_; }
  constexpr bool has(Action action) const { return (bits_ >> static_cast<int>(action) & 1) != 0; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr physics::Buttons buttons() const { return {static_cast<std::uint8_t>(bits_)}; }

  friend constexpr bool operator==(Actions, Actions) = default;

 private:
  std::uint32_t bits_ = 0;
};

/// The mouse, in fractions of the window's width and height.
struct Pointer {
  float x = 0;
  float y = 0;
  bool moved = false;
  bool clicked = false;
  bool held = false;
  int wheel = 0;  // Notches toward the player.
};

/// What the player did for one tick. A bot needs only `held` and `pressed`.
struct Intent {
  Actions held;
  /// Newly down. A direction that stays down comes again and again, as menus want it.
  Actions pressed;
  Pointer pointer;

  /// The first key or part of a pad that went down, bound or not.
  std::optional<Control> touched;
  std::string typed;  // UTF-8, and only while a screen takes text.
  /// What an input method holds so far. It is not yet typed, and may be changed or dropped.
  std::string composing;
  int erased = 0;  // Presses of Backspace.
  bool copy = false;
  bool paste = false;
  bool toggle_fullscreen = false;

  /// The window lost the focus, or a pad was pulled out.
  bool interrupted = false;

  static Intent tap(Action action) { return {.held = {action}, .pressed = {action}}; }
  static Intent holding(physics::Buttons buttons) { return {.held = Actions(buttons)}; }
};

}  // namespace hollowrun::input
