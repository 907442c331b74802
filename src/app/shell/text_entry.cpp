#include "shell/text_entry.hpp"

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/menu.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/input/devices.hpp"
#include "shell/clipboard.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

constexpr std::size_t kLongestEntryBytes = 1000;
constexpr std::size_t kShownEntryBytes = 32;

bool continues_a_character(char utf8_byte) { return (utf8_byte & 0xc0) == 0x80; }

void erase_last_character(std::string& text) {
  while (!text.empty() && continues_a_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

std::string end_of(const std::string& text) {
  if (text.size() <= kShownEntryBytes) return text;
  std::size_t start = text.size() - kShownEntryBytes;
  while (continues_a_character(text[start])) ++start;
  return "…" + text.substr(start);
}

class TextEntry final : public MenuScreen {
 public:
  TextEntry(Game& game, TextRequest request)
      : MenuScreen(game, "text"), request_(std::move(request)) {}

  input::Mode input_mode() const override { return input::Mode::text; }

  MenuPage page() override {
    return {.title = request_.title,
            .text = {request_.help},
            .items = {{end_of(request_.text) + "_", [this] { submit(); }}}};
  }

  void tick(const input::Intent& intent) override {
    const std::string before = request_.text;
    const physics::Buttons ways = intent.pressed.buttons();
    const int erased = intent.erased + static_cast<int>(ways.across() < 0);
    for (int count = 0; count < erased; ++count) erase_last_character(request_.text);
    if (ways.across() > 0) request_.text += request_.alphabet.front();
    if (ways.upright() != 0) turn_last_letter(ways.upright());
    is_untouched_ = is_untouched_ && request_.text == before;
    append(intent.paste ? pasted_line() : intent.typed);
    if (request_.text != before) game().sound().play(audio::Cue::type);
    MenuScreen::tick(intent);
  }

 private:
  render::Hints hints(const MenuPage& /*shown*/) const override {
    render::Hints hints{{{"Ctrl", "V"}, "Paste"}};
    if (game().devices().last_used() == input::Device::pad) {
      hints = {{{"Up", "Down"}, "Letter"}, {{"Right"}, "Add"}, {{"Left"}, "Erase"}};
    }
    hints.push_back({{game().prompt(Action::confirm)}, "Done"});
    hints.push_back({{game().prompt(Action::back)}, "Back"});
    return hints;
  }

  void append(const std::string& more) {
    if (more.empty()) return;
    const std::string whole = is_untouched_ ? more : request_.text + more;
    if (whole.size() > kLongestEntryBytes) return game().tell("That is too long");
    request_.text = whole;
    is_untouched_ = false;
  }

  void turn_last_letter(int way) {
    const std::string& letters = request_.alphabet;
    const std::size_t now =
        request_.text.empty() ? std::string::npos : letters.find(request_.text.back());
    erase_last_character(request_.text);
    request_.text +=
        letters[now == std::string::npos ? 0 : (now + letters.size() + way) % letters.size()];
  }

  void submit() {
    game().pop();
    try {
      request_.accept(request_.text);
    } catch (const InputError& error) {
      request_.help = error.what();
      game().sound().play(audio::Cue::menu_refuse);
      ask_for_text(game(), request_);
    }
  }

  TextRequest request_;
  bool is_untouched_ = true;
};

}  // namespace

void ask_for_text(Game& game, TextRequest request) {
  game.push(std::make_unique<TextEntry>(game, std::move(request)));
}

}  // namespace hollowrun::app
