#pragma once

#include <SDL_events.h>

#include <array>
#include <bitset>
#include <memory>
#include <vector>

#include "hollowrun/formats/bindings.hpp"

namespace hollowrun::input {

static_assert(formats::kPadButtons <= SDL_CONTROLLER_BUTTON_MAX);

/// `way` is -1 or 1.
constexpr int axis_code(int axis, int way) {
  return formats::kPadButtons + 2 * axis + static_cast<int>(way > 0);
}

/// The pads that are plugged in, with their sticks and triggers read as buttons.
class Pads {
 public:
  struct Edge {
    int pad = 0;
    int code = 0;
    bool down = false;
  };

  void connect(int device_index);
  /// False if it was not one of ours.
  bool disconnect(int pad);

  std::vector<Edge> press(const SDL_ControllerButtonEvent& event);
  std::vector<Edge> move(const SDL_ControllerAxisEvent& event, int dead_zone_percent);

  // Of the pad last used.
  SDL_GameControllerType type() const;
  bool has_part(int code) const;
  void rumble(int strength_percent, int milliseconds);

 private:
  struct Close {
    void operator()(SDL_GameController* controller) const { SDL_GameControllerClose(controller); }
  };
  struct Pad {
    int id = 0;
    std::unique_ptr<SDL_GameController, Close> controller;
    std::array<int, SDL_CONTROLLER_AXIS_MAX> axes{};
    std::bitset<formats::kPadCodes> pushed;
  };

  /// Null if it is gone.
  SDL_GameController* last_used() const;

  std::vector<Pad> pads_;
  int last_used_ = -1;
};

}  // namespace hollowrun::input
