#include "options/options.hpp"

#include <algorithm>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/menu.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/text/translate.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

using formats::Settings;

constexpr int kOptionStepPercent = 10;
constexpr int kSampleRumbleMilliseconds = 150;

MenuItem percent_item(Game& game, std::string label, int Settings::*number, std::string help) {
  const formats::Range range = formats::range_of(number);
  const int now = game.settings().*number;
  MenuItem item{.label = std::move(label), .value = percent_text(now), .help = std::move(help)};
  item.adjust = [&game, number, range](int way) {
    game.change_settings([&](Settings& settings) {
      settings.*number =
          std::clamp(settings.*number + way * kOptionStepPercent, range.least, range.most);
    });
    if (number == &Settings::rumble) game.devices().rumble(100, kSampleRumbleMilliseconds);
  };
  if (range.least == 0) item.slider = static_cast<float>(now) / static_cast<float>(range.most);
  return item;
}

MenuItem switch_item(Game& game, std::string label, bool Settings::*flag, std::string help) {
  const auto flip = [&game, flag](int /*way*/) {
    game.change_settings([&](Settings& settings) { settings.*flag = !(settings.*flag); });
  };
  return {.label = std::move(label),
          .value = game.settings().*flag ? tr("On") : tr("Off"),
          .help = std::move(help),
          .adjust = flip};
}

MenuItem submenu_item(Game& game, std::string label, std::string name, MenuPage (*page)(Game&),
                      std::string help) {
  const auto open = [&game, name = std::move(name), page] {
    open_menu(game, name, [&game, page] { return page(game); });
  };
  return {.label = std::move(label), .choose = open, .help = std::move(help)};
}

MenuItem tips_item(Game& game) {
  MenuItem item = switch_item(game, tr("Tips"), &Settings::tips,
                              tr("Teaches the basics in quick levels, until you next win one. "
                                 "Turning it on brings back every tip that you have read"));
  item.adjust = [&game, flip = item.adjust](int way) {
    flip(way);
    if (game.settings().tips) game.practice().tips_read.clear();
  };
  return item;
}

MenuPage assists_page(Game& game) {
  return {.title = tr("Assists"),
          .items = {
              percent_item(game, tr("Game speed"), &Settings::game_speed,
                           tr("Slows everything in a level alike")),
              switch_item(game, tr("No damage"), &Settings::no_damage, tr("Nothing costs a heart")),
              switch_item(game, tr("Always show the way"), &Settings::show_way,
                          tr("The firefly never leaves you")),
              tips_item(game), back_item(game)}};
}

void ask_to_reset_bindings(Game& game) {
  ask_first(game, tr("Reset the controls?"), tr("Every key and button goes back to its default."),
            tr("Reset"),
            [&game] { game.change_settings([](Settings& settings) { settings.bindings = {}; }); });
}

MenuPage controls_page(Game& game) {
  return {
      .title = tr("Controls"),
      .items = {{tr("Keyboard"), [&game] { open_bindings(game, input::Device::keyboard); }},
                {tr("Pad"), [&game] { open_bindings(game, input::Device::pad); }},
                percent_item(game, tr("Dead zone"), &Settings::dead_zone,
                             tr("How far a stick must move before it counts")),
                percent_item(game, tr("Rumble"), &Settings::rumble, tr("How hard the pad shakes")),
                {tr("Reset keys and buttons"), [&game] { ask_to_reset_bindings(game); }},
                back_item(game)}};
}

MenuPage options_page(Game& game) {
  return {
      .title = tr("Options"),
      .items = {
          percent_item(game, tr("Volume"), &Settings::volume, tr("Music and effects together")),
          percent_item(game, tr("Music"), &Settings::music, tr("It swells when you are hunted")),
          percent_item(game, tr("Effects"), &Settings::effects, tr("Hunters can be placed by ear")),
          switch_item(game, tr("Fullscreen"), &Settings::fullscreen, tr("Also F11 or Alt+Enter")),
          percent_item(game, tr("Screen shake"), &Settings::shake,
                       tr("How hard a blow jolts the picture")),
          switch_item(game, tr("Flashes"), &Settings::flashes, tr("Bright flashes and blinking")),
          percent_item(game, tr("Text size"), &Settings::text_size,
                       tr("For menus, prompts and the HUD")),
          submenu_item(game, tr("Assists"), "assists", assists_page,
                       tr("Game speed, no damage, showing the way, tips")),
          submenu_item(game, tr("Controls"), "controls", controls_page,
                       tr("Keys, pad buttons, dead zone, rumble")),
          back_item(game)}};
}

MenuPage how_to_play_page(Game& game) {
  using input::Action;
  const auto key = [&](Action action) { return game.devices().prompt(action, input::Mode::play); };
  return {.title = tr("How to play"),
          .text = {tr("Find the keys, open the doors, reach the exit.\n"
                      "Hunters know only what they have seen or heard.")},
          .facts = {{tr("Run"), key(Action::left) + ", " + key(Action::right)},
                    {tr("Jump; hold to go higher"), key(Action::jump)},
                    {tr("Drop through a platform"), key(Action::down) + " + " + key(Action::jump)},
                    {tr("Look, climb, aim"), key(Action::up) + ", " + key(Action::down)},
                    {tr("Use a lever; take a thing"), key(Action::up)},
                    {tr("Throw a pebble, or what you hold"), key(Action::toss)},
                    {tr("Throw at a rock, a lamp or a bell"),
                     key(Action::up) + " + " + key(Action::toss)},
                    {tr("Set a thing down"), key(Action::down) + " + " + key(Action::toss)},
                    {tr("Sneak; hide in a bush"), key(Action::sneak)},
                    {tr("Whistle to lure"), key(Action::whistle)},
                    {tr("Map"), key(Action::map)},
                    {tr("Call the firefly, which knows the way"), key(Action::hint)},
                    {tr("See what hunters think"), key(Action::mind)}},
          .items = {back_item(game)}};
}

}  // namespace

void open_options(Game& game) {
  open_menu(game, "options", [&game] { return options_page(game); });
}

void open_how_to_play(Game& game) {
  open_menu(game, "how_to_play", [&game] { return how_to_play_page(game); });
}

}  // namespace hollowrun::app
