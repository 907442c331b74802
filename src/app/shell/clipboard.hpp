#pragma once

#include <string>

namespace hollowrun::app {

class Game;

/// What the clipboard holds, as one line without blanks at either end.
std::string pasted_line();

/// Puts it on the clipboard, and tells the player whether that worked.
void copy_share_code(Game& game, const std::string& code);

}  // namespace hollowrun::app
