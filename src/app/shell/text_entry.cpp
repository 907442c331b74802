#include "shell/typing.hpp"

#include <SDL_keyboard.h>

#include <utility>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/menu.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

constexpr std::size_t kLongestEntryBytes = 1000;

bool continues_a_character(char utf8_byte) { return (utf8_byte & 0xc0) == 0x80; }

void erase_last_character(std::string& text) {
  while (!text.empty() && continues_a_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

/// Tells an input method where to put its own windows. `field` is in the canvas's pixels.
void place_input_method(render::Rect field, const render::Rect& canvas) {
  SDL_Window* window = SDL_GetKeyboardFocus();
  if (window == nullptr) return;
  SDL_Point size{};
  SDL_GetWindowSize(window, &size.x, &size.y);
  const auto in_points = [&](float pixels) {
    return render::round_to_int(pixels * static_cast<float>(size.x) / canvas.width);
  };
  SDL_Rect area{in_points(field.x), in_points(field.y), in_points(field.width),
                in_points(field.height)};
  SDL_SetTextInputRect(&area);
}

class TextEntry final : public MenuScreen {
 public:
  TextEntry(Game& game, TextRequest request)
      : MenuScreen(game, "text"), request_(std::move(request)) {}

  input::Mode input_mode() const override { return input::Mode::text; }

  MenuPage page() override {
    return {.title = request_.title,
            .text = {request_.help},
            .items = {{.label = is_untouched_ && !composing_.empty() ? "" : request_.text,
                       .choose = [this] { submit(); },
                       .composing = composing_}}};
  }

  void tick(const input::Intent& intent) override {
    composing_ = intent.composing;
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

  void draw(float between) override {
    MenuScreen::draw(between);
    const render::Point centre = focus_area().centre();
    if (std::exchange(field_centre_, centre) != centre) {
      place_input_method(focus_area(), game().widgets().screen());
    }
  }

 private:
  render::Hints hints(const MenuPage& /*shown*/) const override {
    render::Hints hints{{{tr_in("key", "Ctrl"), "V"}, tr("Paste")}};
    if (game().devices().last_used() == input::Device::pad) {
      hints = {{{tr_in("key", "Up"), tr_in("key", "Down")}, tr("Letter")},
               {{tr_in("key", "Right")}, tr("Add")},
               {{tr_in("key", "Left")}, tr("Erase")}};
    }
    hints.push_back({{game().prompt(Action::confirm)}, tr("Done")});
    hints.push_back({{game().prompt(Action::back)}, tr("Back")});
    return hints;
  }

  void append(const std::string& more) {
    if (more.empty()) return;
    const std::string whole = is_untouched_ ? more : request_.text + more;
    if (whole.size() > kLongestEntryBytes) return game().tell(tr("That is too long"));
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
      request_.help = text::reason_of(error);
      game().sound().play(audio::Cue::menu_refuse);
      ask_for_text(game(), request_);
    }
  }

  TextRequest request_;
  std::string composing_;
  render::Point field_centre_;
  bool is_untouched_ = true;
};

}  // namespace

void ask_for_text(Game& game, TextRequest request) {
  game.push(std::make_unique<TextEntry>(game, std::move(request)));
}

}  // namespace hollowrun::app
