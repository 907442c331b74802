#include "hollowrun/formats/bindings.hpp"

#include <algorithm>
#include <cassert>

namespace hollowrun::formats {
namespace {

/// For each device, up to two controls.
using DefaultBinding = std::array<std::array<std::string_view, 2>, kDevices.size()>;

/// In the order of Action.
constexpr std::array<DefaultBinding, kActions> kDefaultBindings{{
    {{{"left", "a"}, {"dpad_left", "stick_left"}}},
    {{{"right", "d"}, {"dpad_right", "stick_right"}}},
    {{{"up", "w"}, {"dpad_up", "stick_up"}}},
    {{{"down", "s"}, {"dpad_down", "stick_down"}}},
    {{{"space", "z"}, {"a"}}},
    {{{"x", "j"}, {"x"}}},
    {{{"left_shift", "right_shift"}, {"right_trigger", "b"}}},
    {{{"c", "k"}, {"y"}}},
    {{{"m", "tab"}, {"select"}}},
    {{{"f", "h"}, {"left_shoulder"}}},
    {{{"o"}, {"left_trigger"}}},
    {{{"period"}, {"right_shoulder"}}},
    {{{"r"}, {"right_stick"}}},
    {{{"escape", "p"}, {"start"}}},
    {{{"enter", "space"}, {"a"}}},
    {{{"escape", "backspace"}, {"b"}}},
}};

bool is_only_for_menus(Action action) { return action >= Action::confirm; }
bool is_for_menus(Action action) { return action <= Action::down || is_only_for_menus(action); }

}  // namespace

bool compete(Action one, Action other) {
  if (one == other) return false;
  if (is_for_menus(one) && is_for_menus(other)) return true;
  return !is_only_for_menus(one) && !is_only_for_menus(other);
}

Bindings::Bindings() {
  for (const Device device : kDevices) {
    const auto side = static_cast<std::size_t>(device);
    for (int action = 0; action < kActions; ++action) {
      for (const std::string_view name : kDefaultBindings[action][side]) {
        if (const auto control = control_named(device, name)) {
          controls_[side][action].push_back(*control);
        }
      }
    }
  }
}

const std::vector<Control>& Bindings::of(Action action, Device device) const {
  return controls_[static_cast<int>(device)][static_cast<int>(action)];
}

bool Bindings::binds(Action action, Control control) const {
  return std::ranges::count(of(action, control.device), control) > 0;
}

void Bindings::set(Action action, std::vector<Control> controls) {
  assert(!controls.empty());
  const Device device = controls.front().device;
  controls_[static_cast<int>(device)][static_cast<int>(action)] = std::move(controls);
}

bool Bindings::is_free_for(Action action, Control control) const {
  return std::ranges::none_of(
      kEveryAction, [&](Action other) { return compete(action, other) && binds(other, control); });
}

Control Bindings::spare_for(Action action, Control best) const {
  if (is_free_for(action, best)) return best;
  const int codes = best.device == Device::pad ? kPadCodes : kKeyCodes;
  for (Control spare{best.device, 0}; spare.code < codes; ++spare.code) {
    if (control_named(spare.device, name_of(spare)) && is_free_for(action, spare)) return spare;
  }
  return best;
}

void Bindings::give_way(Action action, Device device) {
  Control& first = controls_[static_cast<int>(device)][static_cast<int>(action)].front();
  first = spare_for(action, first);
}

void Bindings::rebind(Action action, Control control) {
  auto& of_device = controls_[static_cast<int>(control.device)];
  auto& own = of_device[static_cast<int>(action)];
  const Control replaced = own.front();
  std::ranges::replace(own, control, replaced);
  own.front() = control;

  for (const Action rival : kEveryAction) {
    if (!compete(action, rival)) continue;
    auto& theirs = of_device[static_cast<int>(rival)];
    std::erase(theirs, control);
    if (theirs.empty()) theirs.push_back(spare_for(rival, replaced));
  }
}

}  // namespace hollowrun::formats
