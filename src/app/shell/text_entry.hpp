#pragma once

#include <functional>
#include <string>

namespace hollowrun::app {

class Game;

struct TextRequest {
  std::string title;
  std::string help;
  std::string text;  // To start with. Typing or pasting replaces it; erasing edits it.
  /// What up and down go through, for a player with only a pad.
  std::string alphabet = "abcdefghijklmnopqrstuvwxyz0123456789-";
  /// Runs once the screen has closed. If it throws InputError, the screen opens again and says why.
  std::function<void(const std::string&)> accept;
};

/// Pushes the screen "text".
void ask_for_text(Game& game, TextRequest request);

}  // namespace hollowrun::app
