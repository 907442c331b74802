#pragma once

namespace hollowrun::app {

class Game;

void open_title(Game& game);

}  // namespace hollowrun::app
