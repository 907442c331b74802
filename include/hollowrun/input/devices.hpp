#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "hollowrun/formats/settings.hpp"
#include "hollowrun/input/intent.hpp"

union SDL_Event;
struct SDL_KeyboardEvent;

namespace hollowrun::input {

class Pads;

/// Tells SDL how pads and input methods are to be read. Call it before starting SDL.
void set_device_hints();

/// Turns the keyboard, the mouse and any number of pads into one intent a tick.
class Devices {
 public:
  /// It reads the settings as they are at each moment, and must not outlive them.
  explicit Devices(const formats::Settings& settings);
  ~Devices();

  void handle(const SDL_Event& event);

  /// Call once a tick. A control changes at most once in a tick, and what follows waits for the
  /// next, so no tap is lost however short it is.
  Intent take(Mode mode);

  /// Treats what is held of confirm and back as released, so that the press that closes a menu
  /// does not also jump.
  void release_menu_controls();

  Device last_used() const { return last_used_; }
  /// What is printed on it, on this player's keyboard layout or pad.
  std::string label(Control control) const;
  /// The label of what does this on the device last used.
  std::string prompt(Action action, Mode mode) const;

  /// Shakes the pad, if that is what the player is using.
  void rumble(int strength_percent, int milliseconds);

 private:
  /// A control of one keyboard or pad.
  struct Source {
    Control control;
    int pad = -1;

    friend bool operator==(Source, Source) = default;
  };
  struct Change {
    enum class Kind : std::uint8_t {
      down,
      up,
      text,
      composition,
      erase,
      copy,
      paste,
      interruption
    };
    Kind kind = Kind::down;
    Source source;
    std::string text;
  };

  void handle_key(const SDL_KeyboardEvent& key);
  void compose(std::string text);
  void handle_mouse(const SDL_Event& event);
  void apply(const Change& change, Mode mode, Intent& intent);
  void repeat_held(Intent& intent);

  const formats::Settings* settings_;
  std::unique_ptr<Pads> pads_;
  std::deque<Change> changes_;
  std::vector<Source> down_;
  Intent gathered_;            // What needs no order: the mouse, and the fullscreen keys.
  std::string composing_;      // As of the last change taken.
  bool is_composing_ = false;  // As of the last event.
  int held_ticks_ = 0;
  Device last_used_ = Device::keyboard;
};

}  // namespace hollowrun::input
