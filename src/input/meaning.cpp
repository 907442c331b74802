#include "controls.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <algorithm>

#include "pads.hpp"

namespace hollowrun::input {
namespace {

struct FixedControl {
  Control control;
  Actions actions;
};

constexpr auto kFixedControls = std::to_array<FixedControl>({
    {{Device::keyboard, SDL_SCANCODE_LEFT}, {Action::left}},
    {{Device::keyboard, SDL_SCANCODE_RIGHT}, {Action::right}},
    {{Device::keyboard, SDL_SCANCODE_UP}, {Action::up}},
    {{Device::keyboard, SDL_SCANCODE_DOWN}, {Action::down}},
    {{Device::keyboard, SDL_SCANCODE_RETURN}, {Action::confirm}},
    {{Device::keyboard, SDL_SCANCODE_KP_ENTER}, {Action::confirm}},
    {{Device::keyboard, SDL_SCANCODE_ESCAPE}, {Action::back, Action::pause}},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, {Action::left}},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, {Action::right}},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_UP}, {Action::up}},
    {{Device::pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, {Action::down}},
    {{Device::pad, axis_code(SDL_CONTROLLER_AXIS_LEFTX, -1)}, {Action::left}},
    {{Device::pad, axis_code(SDL_CONTROLLER_AXIS_LEFTX, 1)}, {Action::right}},
    {{Device::pad, axis_code(SDL_CONTROLLER_AXIS_LEFTY, -1)}, {Action::up}},
    {{Device::pad, axis_code(SDL_CONTROLLER_AXIS_LEFTY, 1)}, {Action::down}},
    {{Device::pad, SDL_CONTROLLER_BUTTON_A}, {Action::confirm}},
    {{Device::pad, SDL_CONTROLLER_BUTTON_B}, {Action::back}},
    {{Device::pad, SDL_CONTROLLER_BUTTON_START}, {Action::pause}},
});

constexpr Actions kMenuActions{Action::left,  Action::right,   Action::up,  Action::down,
                               Action::pause, Action::confirm, Action::back};

/// A pad's A and B may change places, as Nintendo's players expect.
Actions fixed_meaning_of(Control control, const formats::Bindings& bindings) {
  constexpr Control kA{Device::pad, SDL_CONTROLLER_BUTTON_A};
  constexpr Control kB{Device::pad, SDL_CONTROLLER_BUTTON_B};
  if (bindings.binds(Action::confirm, kB) && bindings.binds(Action::back, kA)) {
    if (control == kA) return {Action::back};
    if (control == kB) return {Action::confirm};
  }
  const auto* fixed = std::ranges::find(kFixedControls, control, &FixedControl::control);
  return fixed == kFixedControls.end() ? Actions{} : fixed->actions;
}

}  // namespace

Actions meaning_of(Control control, const formats::Bindings& bindings, Mode mode) {
  const Actions always = fixed_meaning_of(control, bindings);
  if (mode == Mode::text) return always;

  Actions actions = mode == Mode::menu ? always : Actions{};
  for (const Action action : formats::kEveryAction) {
    const bool overruled =
        mode == Mode::menu ? always.any() && kMenuActions.has(action) : action >= Action::confirm;
    if (!overruled && bindings.binds(action, control)) actions.add(action);
  }
  if (!actions.any() && always.has(Action::pause)) actions.add(Action::pause);
  return actions;
}

std::vector<Control> controls_for(Action action, Device device, const formats::Bindings& bindings,
                                  Mode mode) {
  const std::vector<Control>& bound = bindings.of(action, device);
  std::vector<Control> working = bound;
  for (const FixedControl& fixed : kFixedControls) {
    if (fixed.control.device == device) working.push_back(fixed.control);
  }
  std::erase_if(working,
                [&](Control control) { return !meaning_of(control, bindings, mode).has(action); });
  return working.empty() ? bound : working;
}

}  // namespace hollowrun::input
