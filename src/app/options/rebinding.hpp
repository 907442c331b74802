#pragma once

#include "hollowrun/input/intent.hpp"

namespace hollowrun::app {

class Game;

/// A list of the actions, each of which can be given a new control on this device.
void open_bindings(Game& game, input::Device device);

}  // namespace hollowrun::app
