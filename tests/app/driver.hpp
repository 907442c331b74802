#pragma once

#include <SDL_scancode.h>

#include <memory>
#include <string>
#include <string_view>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/render/canvas.hpp"
#include "support/scratch_folder.hpp"

namespace hollowrun::app {

/// The whole game, without a window, a clock or sound, worked as a player would work it. What
/// cannot be done throws, naming the screen that was showing.
class Driver {
 public:
  explicit Driver(std::uint64_t entropy = 1, int width = 640, int height = 360);

  Game& game() { return *game_; }
  render::Canvas& canvas() { return canvas_; }
  const std::filesystem::path& user_folder() const { return user_.path(); }

  /// Quits, and starts again at the title with the same user folder.
  void restart();
  /// Plays a level drawn in letters as `hollowrun play` would, past any notice of a failed proof.
  void play_sketch(std::string_view drawing);

  /// How the labels that a test names in English are spelt in the game's language.
  void spell_labels_with(std::string (*spelling)(std::string_view)) { spelling_ = spelling; }

  std::string screen() const;
  MenuScreen& menu() const;
  PlayScreen& play() const;
  /// The first item whose label starts so.
  MenuItem item(std::string_view label) const;

  void tap(input::Action action);
  /// Down and up between two ticks, through the bindings.
  void tap_key(SDL_Scancode key);
  /// Ticks on what the devices say.
  void run(int ticks = 1);
  void hold(input::Actions actions, int ticks);
  void hold_until(input::Actions actions, std::string_view screen_name);
  void wait_for(std::string_view screen_name) { hold_until({}, screen_name); }
  /// Moves the focus down to the item.
  void focus(std::string_view label);
  void choose(std::string_view label);

 private:
  int index_of(std::string_view label) const;

  support::ScratchFolder user_;
  render::Canvas canvas_;
  std::uint64_t entropy_;
  std::unique_ptr<Game> game_;
  std::string (*spelling_)(std::string_view) = [](std::string_view label) {
    return std::string(label);
  };
};

}  // namespace hollowrun::app
