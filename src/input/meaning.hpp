#pragma once

#include "hollowrun/input/intent.hpp"

namespace hollowrun::input {

/// What a control does. Some mean the same in every menu, so no binding can lock a player out.
Actions meaning_of(Control control, const formats::Bindings& bindings, Mode mode);

/// The control to name in a prompt: the first that really does this.
Control control_for(Action action, Device device, const formats::Bindings& bindings, Mode mode);

}  // namespace hollowrun::input
