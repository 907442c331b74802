#pragma once

namespace hollowrun::app {

class Game;

/// The menu in which a recipe is put together.
void open_custom_level(Game& game);

}  // namespace hollowrun::app
