// At each turn of the game's loop, makes a pad and the renderer do what the panel asks.

#include "support/events.hpp"

#include <optional>

#include "hardware/preload.hpp"
#include "hollowrun/formats/bindings.hpp"

namespace hollowrun::hardware {
namespace {

void set_part(support::VirtualPad& pad, int code, bool down) {
  if (code < formats::kPadButtons) return pad.set(SDL_GameControllerButton(code), down);
  const int push = code - formats::kPadButtons;
  const int end = push % 2 == 0 ? SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX;
  pad.push(SDL_GameControllerAxis(push / 2), down ? end : 0);
}

void work_pad() {
  static std::optional<support::VirtualPad> pad;
  static bool is_tapping = false;
  // Until the game itself asks SDL for pads, it must not get one.
  if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0) return;
  if (pad && !panel().has_pad) {
    pad->unplug();
    pad.reset();
  } else if (pad) {
    pad->push(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX * panel().stick_percent / 100);
    if (!panel().is_on_bluetooth ||
        SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE) == SDL_TRUE) {
      panel().strongest_rumble = std::max<int>(panel().strongest_rumble, pad->rumble());
    }
    if (panel().part_to_tap == 0) return;
    is_tapping = !is_tapping;
    set_part(*pad, panel().part_to_tap - 1, is_tapping);
    if (!is_tapping) panel().part_to_tap = 0;
  } else if (panel().has_pad) {
    pad.emplace();
  }
}

void send_reset() {
  SDL_Event reset{.type = static_cast<Uint32>(panel().reset_to_send.exchange(0))};
  if (reset.type == 0) return;
  if (reset.type == SDL_RENDER_DEVICE_RESET) spoil_textures();
  SDL_PushEvent(&reset);
}

void send_close() {
  SDL_Event close = support::window_event(SDL_WINDOWEVENT_CLOSE);
  if (panel().is_close_clicked.exchange(false)) SDL_PushEvent(&close);
}

}  // namespace

extern "C" int SDL_PollEvent(SDL_Event* event) {
  static bool is_new_turn = true;
  if (is_new_turn) {
    work_pad();
    send_reset();
    send_close();
    ++panel().turns;
  }
  is_new_turn = REAL(SDL_PollEvent)(event) == 0;
  if (is_new_turn) return 0;
  const auto to_points = [](auto& mouse) {
    mouse.x /= density();
    mouse.y /= density();
  };
  if (event->type == SDL_MOUSEMOTION) to_points(event->motion);
  if (event->type == SDL_MOUSEBUTTONDOWN) to_points(event->button);
  return 1;
}

}  // namespace hollowrun::hardware
