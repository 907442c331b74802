#include "shell/clipboard.hpp"

#include <SDL_clipboard.h>

#include <algorithm>

#include "hollowrun/app/game.hpp"

namespace hollowrun::app {

std::string pasted_line() {
  const std::unique_ptr<char, decltype(&SDL_free)> held(SDL_GetClipboardText(), SDL_free);
  std::string line = held ? held.get() : "";
  std::ranges::replace_if(
      line, [](unsigned char byte) { return byte < ' '; }, ' ');
  line.erase(line.find_last_not_of(' ') + 1);
  line.erase(0, line.find_first_not_of(' '));
  return line;
}

void copy_share_code(Game& game, const std::string& code) {
  const bool copied = SDL_SetClipboardText(code.c_str()) == 0;
  game.tell((copied ? "Copied " : "There is no clipboard. The code is ") + code);
}

}  // namespace hollowrun::app
