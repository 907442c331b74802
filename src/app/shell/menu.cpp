#include "hollowrun/app/menu.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/audio/sound.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

/// Sliders move in tenths, so the mouse must be over half of one away to move it.
constexpr float kSliderSlack = 0.051F;

class PlainMenu final : public MenuScreen {
 public:
  PlainMenu(Game& game, std::string name, std::function<MenuPage()> page)
      : MenuScreen(game, std::move(name)), page_(std::move(page)) {}

  MenuPage page() override { return page_(); }

 private:
  std::function<MenuPage()> page_;
};

}  // namespace

MenuScreen::MenuScreen(Game& game, std::string name) : game_(&game), name_(std::move(name)) {}

void MenuScreen::tick(const input::Intent& intent) {
  age_ticks_ = std::min(age_ticks_ + 1, kTicksPerSecond);
  const input::Pointer& pointer = intent.pointer;
  if (!intent.pressed.any() && !pointer.moved && !pointer.clicked && !pointer.held &&
      pointer.wheel == 0) {
    return;
  }
  const MenuPage shown = page();
  if (intent.pressed.has(Action::back)) return go_back(shown);
  const int count = static_cast<int>(shown.items.size());
  if (count == 0) return;

  const physics::Buttons ways = intent.pressed.buttons();
  move_focus((std::clamp(focus_ + pointer.wheel, 0, count - 1) + ways.upright() + count) % count);
  const MenuItem& item = shown.items[focus_];
  if (intent.pressed.has(Action::confirm)) {
    use(item, 0);
  } else if (ways.across() != 0 && item.adjust) {
    use(item, ways.across());
  } else {
    follow_pointer(shown, pointer);
  }
}

void MenuScreen::move_focus(int item) {
  if (item != focus_) game().sound().play(audio::Cue::menu_move);
  focus_ = item;
}

void MenuScreen::go_back(const MenuPage& shown) {
  game().sound().play(audio::Cue::menu_back);
  if (shown.back) return shown.back();
  game().pop();
}

void MenuScreen::use(const MenuItem& item, int way) {
  if (!item.enabled) {
    game().sound().play(audio::Cue::menu_refuse);
  } else if (way == 0 && item.choose) {
    game().sound().play(audio::Cue::menu_select);
    item.choose();
  } else if (item.adjust) {
    item.adjust(way == 0 ? 1 : way);
    game().sound().play(audio::Cue::menu_adjust);
  }
}

void MenuScreen::follow_pointer(const MenuPage& shown, const input::Pointer& pointer) {
  if (!pointer.moved && !pointer.clicked && !pointer.held) return;
  const render::Rect screen = game().widgets().screen();
  const auto hit = painter_.hit({pointer.x * screen.width, pointer.y * screen.height});
  if (!hit || hit->row >= static_cast<int>(shown.items.size())) return;
  if (pointer.clicked || !pointer.held) move_focus(hit->row);
  if (pointer.clicked) dragging_ = hit->slider.has_value();

  const MenuItem& item = shown.items[focus_];
  if (!item.slider) {
    if (pointer.clicked) use(item, hit->way);
  } else if (hit->slider && dragging_ && (pointer.held || pointer.clicked)) {
    const float gap = std::clamp(*hit->slider, 0.0F, 1.0F) - *item.slider;
    if (std::abs(gap) > kSliderSlack) use(item, gap < 0 ? -1 : 1);
  }
}

render::Hints MenuScreen::hints(const MenuPage& shown) const {
  render::Hints hints;
  if (focus_ < static_cast<int>(shown.items.size())) {
    const MenuItem& item = shown.items[focus_];
    if (item.adjust) {
      hints.push_back({{game().prompt(Action::left), game().prompt(Action::right)}, tr("Change")});
    }
    if (item.choose) hints.push_back({{game().prompt(Action::confirm)}, tr("Choose")});
  }
  if (shown.place != render::MenuPlace::title) {
    hints.push_back({{game().prompt(Action::back)}, tr("Back")});
  }
  return hints;
}

void MenuScreen::draw(float between) {
  if (&game().top() != this) return;
  MenuPage shown = page();
  focus_ = std::max(0, std::min(focus_, static_cast<int>(shown.items.size()) - 1));
  render::MenuView view{.place = shown.place,
                        .title = shown.title,
                        .text = shown.text,
                        .facts = shown.facts,
                        .focus = focus_,
                        .hints = hints(shown),
                        .age_seconds = (static_cast<float>(age_ticks_) + between) / kTicksPerSecond,
                        .trophies = shown.trophies,
                        .between = between};
  for (const MenuItem& item : shown.items) {
    view.rows.push_back({item.label, item.value, item.slider, bool{item.adjust}, item.enabled,
                         item.figure, item.composing});
    if (!item.help.empty()) view.help = shown.items[focus_].help;
  }
  painter_.draw(game().widgets(), game().art(), view);
}

MenuItem back_item(Game& game) {
  return {.label = tr("Back"), .choose = [&game] { game.pop(); }};
}

void open_menu(Game& game, std::string name, std::function<MenuPage()> page) {
  game.push(std::make_unique<PlainMenu>(game, std::move(name), std::move(page)));
}

void ask_first(Game& game, std::string question, std::string warning, std::string yes,
               std::function<void()> act) {
  const auto close_and_act = [&game, act = std::move(act)] {
    game.pop();
    act();
  };
  const MenuPage page{.title = std::move(question),
                      .text = {std::move(warning)},
                      .items = {back_item(game), {std::move(yes), close_and_act}}};
  open_menu(game, "question", [page] { return MenuPage(page); });
}

}  // namespace hollowrun::app
