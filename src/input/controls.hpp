#pragma once

#include <SDL_gamecontroller.h>

#include <string>
#include <vector>

#include "hollowrun/input/intent.hpp"

// What keys and buttons mean, and what is printed on them.
namespace hollowrun::input {

/// What a control does. Some mean the same in every menu, so no binding can lock a player out.
Actions meaning_of(Control control, const formats::Bindings& bindings, Mode mode);

/// The controls that a prompt may name, the best first. There is at least one.
std::vector<Control> controls_for(Action action, Device device, const formats::Bindings& bindings,
                                  Mode mode);

/// What the player's layout has at this position.
std::string key_label(int scancode);
/// What this kind of pad has at the position that the code has on an Xbox pad.
std::string pad_label(int code, SDL_GameControllerType type);

}  // namespace hollowrun::input
