#pragma once

#include "hollowrun/input/intent.hpp"

namespace hollowrun::app {

class Game;

void open_options(Game& game);

/// A list of the actions, each of which can be given a new control on this device.
void open_bindings(Game& game, input::Device device);

/// A card of the moves, with the controls that make them on the device last used.
void open_how_to_play(Game& game);

}  // namespace hollowrun::app
