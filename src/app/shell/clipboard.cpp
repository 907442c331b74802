#include "shell/typing.hpp"

#include <SDL_clipboard.h>

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/text/translate.hpp"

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

void copy_text(Game& game, const std::string& text) {
  const bool copied = SDL_SetClipboardText(text.c_str()) == 0;
  game.tell(copied ? tr("Copied {}", text) : tr("There is no clipboard to take {}", text));
}

}  // namespace hollowrun::app
