#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hollowrun::formats {

/// What a player can ask for. The first eight are physics::Button, in its order.
enum class Action : std::uint8_t {
  left,
  right,
  up,
  down,
  jump,
  toss,
  sneak,
  whistle,
  map,
  hint,
  mind,
  step,
  restart,
  pause,
  // Only in menus, so they may share a control with the others.
  confirm,
  back,
};
inline constexpr int kActions = 16;
inline constexpr std::array<std::string_view, kActions> kActionNames{
    "left", "right", "up",   "down", "jump",    "throw", "sneak",   "whistle",
    "map",  "hint",  "mind", "step", "restart", "pause", "confirm", "back"};
inline constexpr std::array<Action, kActions> kEveryAction = [] {
  std::array<Action, kActions> actions{};
  for (int index = 0; index < kActions; ++index) actions[index] = static_cast<Action>(index);
  return actions;
}();

enum class Device : std::uint8_t { keyboard, pad };
inline constexpr std::array<Device, 2> kDevices{Device::keyboard, Device::pad};

/// A key by its position (its USB usage number, which is SDL's scancode), or a part of a pad.
struct Control {
  Device device = Device::keyboard;
  int code = 0;

  friend constexpr bool operator==(Control, Control) = default;
};

inline constexpr int kKeyCodes = 512;
/// A pad's codes: SDL's buttons, then each of its six axes one way and the other.
inline constexpr int kPadButtons = 21;
inline constexpr int kPadCodes = kPadButtons + 12;

/// As the settings file spells it: by the cap on a US keyboard, or by number if it has no name.
std::string name_of(Control control);
std::optional<Control> control_named(Device device, std::string_view name);

/// Which controls do what. Every action has a control on each device.
class Bindings {
 public:
  static constexpr int kMostPerDevice = 4;

  /// The defaults.
  Bindings();

  /// Never empty. Prompts show the first.
  const std::vector<Control>& of(Action action, Device device) const;
  bool binds(Action action, Control control) const;

  /// Makes `control` the action's first, in place of the first before. An action that loses its
  /// only control by this gets the one that was replaced, or failing that a free one.
  void rebind(Action action, Control control);
  /// `controls` are of one device, and there is at least one.
  void set(Action action, std::vector<Control> controls);

  /// Moves an action off its first control, to a free one, if another action has that too.
  void give_way(Action action, Device device);

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  bool is_free_for(Action action, Control control) const;
  Control spare_for(Action action, Control best) const;

  std::array<std::array<std::vector<Control>, kActions>, kDevices.size()> controls_;
};

/// Whether the two are read at the same time, so that one control should not do both.
bool compete(Action one, Action other);

}  // namespace hollowrun::formats
