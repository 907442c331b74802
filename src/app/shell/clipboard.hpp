#pragma once

#include <string>

namespace hollowrun::app {

class Game;

/// What the clipboard holds, as one line without blanks at either end.
std::string pasted_line();

/// Puts it on the clipboard, and tells the player whether that worked.
void copy_text(Game& game, const std::string& text);

}  // namespace hollowrun::app
