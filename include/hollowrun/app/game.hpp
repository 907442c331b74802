#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "hollowrun/ai/kind.hpp"
#include "hollowrun/app/folders.hpp"
#include "hollowrun/app/practice.hpp"
#include "hollowrun/app/screen.hpp"
#include "hollowrun/formats/settings.hpp"
#include "hollowrun/gen/zone.hpp"

union SDL_Event;

namespace hollowrun::audio {
class Sound;
}
namespace hollowrun::input {
class Devices;
}
namespace hollowrun::render {
class Art;
class Canvas;
class Text;
class Widgets;
}  // namespace hollowrun::render

namespace hollowrun::app {

/// The stack of screens and what they share. It has no window and no clock: whoever owns it feeds
/// it events and time, or whole ticks, and draws it when they like.
class Game {
 public:
  /// Starts with no screens. `entropy` decides every fresh seed. Throws InputError if an asset is
  /// missing. It must not outlive the canvas.
  Game(render::Canvas& canvas, Folders folders, std::uint64_t entropy);
  ~Game();

  // For whoever runs the game.

  void handle(const SDL_Event& event);
  /// Runs the ticks that fall due, on what `handle` was given.
  void advance(std::chrono::nanoseconds elapsed);
  /// Runs one tick on this intent, whatever the devices say.
  void tick(const input::Intent& intent);
  void draw();
  bool running() const;
  /// There is one for as long as the game is running.
  Screen& top() const;

  // For screens. One that is closed lives on to the end of the tick, so it may close itself.

  void push(std::unique_ptr<Screen> screen);
  void pop();
  /// Closes every screen above this one.
  void pop_to(const Screen& screen);
  void pop_all();
  /// Closes every screen and opens the title.
  void go_to_title();
  /// Lets every screen save, closes them all and calls `then`; without one, the game ends. If
  /// progress would be lost it first asks, on the screen "unsaved".
  void leave(const std::function<void()>& then = {});
  /// Lets every screen save, and ends the game whether they could or not.
  void quit();

  /// Shows a line at the top of the window for a few seconds.
  void tell(std::string notice);
  /// The same, for longer and in red, and on standard error too.
  void warn(std::string fault);
  /// What `tell` and `warn` are showing.
  std::vector<std::string> notices() const;

  /// Starts work on another thread. The game waits for it before it is destroyed.
  std::shared_future<void> in_background(std::function<void()> work);

  /// A few pronounceable words, different every time.
  std::string fresh_seed();
  /// What to press, on the device last used: "Space", "A".
  std::string prompt(input::Action action) const;

  const formats::Settings& settings() const;
  /// Applies the change at once, and saves it in the background.
  void change_settings(const std::function<void(formats::Settings&)>& change);

  const Folders& folders() const;
  const gen::Zones& zones() const;
  const ai::Bestiary& bestiary() const;
  render::Canvas& canvas() const;
  render::Text& text() const;
  render::Widgets& widgets() const;
  render::Art& art() const;
  audio::Sound& sound() const;
  input::Devices& devices() const;
  Practice& practice() const;

 private:
  void refresh_settings();
  void report_unsaved_settings();
  void ask_to_leave(std::string warning, const std::function<void()>& then);

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hollowrun::app
