#pragma once

#include <functional>
#include <string>

#include "hollowrun/app/menu.hpp"

// What the player types, pastes and copies.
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

struct NumberField {
  std::string label;
  std::optional<int> value;
  int least = 0;
  int most = 0;
  int step = 1;
  bool may_be_automatic = false;  // Just under `least`, it has no value.
  std::string help;
  std::function<void(std::optional<int>)> set;
};

/// Left and right step through the numbers, and confirm lets the player type one.
MenuItem number_item(Game& game, const NumberField& field);

/// What the clipboard holds, as one line without blanks at either end.
std::string pasted_line();

/// Puts it on the clipboard, and tells the player whether that worked.
void copy_text(Game& game, const std::string& text);

}  // namespace hollowrun::app
