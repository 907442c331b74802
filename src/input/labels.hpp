#pragma once

#include <SDL_gamecontroller.h>

#include <string>

namespace hollowrun::input {

/// What the player's layout has at this position.
std::string key_label(int scancode);
std::string pad_label(int code, SDL_GameControllerType type);

}  // namespace hollowrun::input
