#include "driver.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "hollowrun/app/launch.hpp"
#include "hollowrun/input/devices.hpp"
#include "hollowrun/level/sketch.hpp"
#include "support/events.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::app {
namespace {

constexpr int kMostTicksToWait = seconds(600);

template <typename Kind>
Kind& top_as(const Game& game, std::string_view kind) {
  auto* found = dynamic_cast<Kind*>(&game.top());
  if (!found) throw std::logic_error(fmt::format("{} is not {}", game.top().name(), kind));
  return *found;
}

}  // namespace

Driver::Driver(std::uint64_t entropy, int width, int height)
    : canvas_(width, height), entropy_(entropy) {
  restart();
}

void Driver::restart() {
  if (game_) game_->quit();
  game_.reset();
  game_ = std::make_unique<Game>(
      canvas_, Folders{support::assets_dir(), support::font_file(), user_.path()}, entropy_++);
  game_->go_to_title();
}

void Driver::play_sketch(std::string_view drawing) {
  open_first_screen(game(), InMap{level::read_sketch(drawing)});
  while (screen() == "loading") run();
  if (screen() == "failed_proof") choose("Play it anyway");
}

std::string Driver::screen() const {
  return game_->running() ? std::string(game_->top().name()) : "nothing";
}

MenuScreen& Driver::menu() const { return top_as<MenuScreen>(*game_, "a menu"); }
PlayScreen& Driver::play() const { return top_as<PlayScreen>(*game_, "play"); }

int Driver::index_of(std::string_view label) const {
  const std::vector<MenuItem> items = menu().page().items;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (items[index].label.starts_with(spelling_(label)) || items[index].label == label)
      return static_cast<int>(index);
  }
  throw std::logic_error(fmt::format("{} does not offer \"{}\"", screen(), label));
}

MenuItem Driver::item(std::string_view label) const { return menu().page().items[index_of(label)]; }

void Driver::tap(input::Action action) { game().tick(input::Intent::tap(action)); }

void Driver::tap_key(SDL_Scancode key) {
  game().handle(support::key_event(key, true));
  game().handle(support::key_event(key, false));
  run(2);
}

void Driver::run(int ticks) {
  while (ticks-- > 0 && game().running()) {
    game().tick(game().devices().take(game().top().input_mode()));
  }
}

void Driver::hold(input::Actions actions, int ticks) {
  while (ticks-- > 0) game().tick({.held = actions});
}

void Driver::hold_until(input::Actions actions, std::string_view screen_name) {
  for (int ticks = 0; screen() != screen_name; ++ticks) {
    if (ticks == kMostTicksToWait) {
      throw std::logic_error(fmt::format("{} never gave way to {}", screen(), screen_name));
    }
    hold(actions, 1);
  }
}

void Driver::focus(std::string_view label) {
  const int count = static_cast<int>(menu().page().items.size());
  for (int steps = (index_of(label) - menu().focus() + count) % count; steps > 0; --steps) {
    tap(input::Action::down);
  }
}

void Driver::choose(std::string_view label) {
  focus(label);
  tap(input::Action::confirm);
}

}  // namespace hollowrun::app
