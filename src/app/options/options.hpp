#pragma once

namespace hollowrun::app {

class Game;

void open_options(Game& game);

/// A card of the moves, with the controls that make them on the device last used.
void open_how_to_play(Game& game);

}  // namespace hollowrun::app
