#pragma once

#include <string>
#include <string_view>

#include "hollowrun/input/intent.hpp"

namespace hollowrun::app {

class Game;

/// One layer of what the player sees. Only the top screen ticks. A screen must work without ever
/// being drawn.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// A word that tells bots and logs where the player is, such as "title" or "play".
  virtual std::string_view name() const = 0;

  /// A sixtieth of a second passes.
  virtual void tick(const input::Intent& intent) = 0;
  /// `between` runs from 0, the tick before, to 1, the latest.
  virtual void draw(float between) = 0;

  /// Whether the screen under it shows through.
  virtual bool is_overlay() const { return false; }
  virtual input::Mode input_mode() const { return input::Mode::menu; }
  /// Ticks pass at this share of the usual rate.
  virtual int speed_percent() const { return 100; }
  /// A tick passes while it shows through an overlay.
  virtual void idle() {}
  /// A tick passes while it is wholly hidden: a chance to free what is large.
  virtual void out_of_sight() {}
  /// It may be about to close: the last chance to save. Screens hear it from the top down.
  virtual void closing() {}
  /// After `closing`, what the player should know before it closes. Empty if nothing would be lost.
  virtual std::string warning_of_loss() const { return {}; }
};

}  // namespace hollowrun::app
