#pragma once

#include <SDL.h>

// What SDL would send, for tests that stand in for a player.
namespace hollowrun::support {

inline SDL_Event key_event(SDL_Scancode position, bool down, SDL_Keycode letter = SDLK_UNKNOWN,
                           Uint16 modifiers = KMOD_NONE) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
  event.key.keysym = {position, letter, modifiers};
  return event;
}

inline SDL_Event window_event(SDL_WindowEventID what) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = what;
  return event;
}

inline SDL_Event text_event(const char* text) {
  SDL_Event event{};
  event.type = SDL_TEXTINPUT;
  SDL_strlcpy(event.text.text, text, sizeof event.text.text);
  return event;
}

inline SDL_Event editing_event(const char* text) {
  SDL_Event event{};
  event.type = SDL_TEXTEDITING;
  SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
  return event;
}

/// SDL tells the make of a pad by its USB ids.
struct PadModel {
  Uint16 vendor = 0;
  Uint16 product = 0;
  Uint16 axes = SDL_CONTROLLER_AXIS_MAX;
};

/// A pad that SDL takes for a real one, plugged in for as long as this lives.
class VirtualPad {
 public:
  VirtualPad() : VirtualPad(PadModel{}) {}
  explicit VirtualPad(const PadModel& model) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                        .naxes = model.axes,
                                        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                        .vendor_id = model.vendor,
                                        .product_id = model.product,
                                        .userdata = this};
    description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
      static_cast<VirtualPad*>(self)->rumble_ = low;
      return 0;
    };
    index_ = SDL_JoystickAttachVirtualEx(&description);
    joystick_ = SDL_JoystickOpen(index_);
    push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  }
  VirtualPad(const VirtualPad&) = delete;
  ~VirtualPad() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

  void set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
  }
  void push(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, value);
  }
  void unplug() const { SDL_JoystickDetachVirtual(index_); }
  int rumble() const { return rumble_; }

 private:
  int index_ = 0;
  SDL_Joystick* joystick_ = nullptr;
  int rumble_ = 0;
};

/// Hands over all that SDL has queued.
template <typename Handler>
void pump_events(Handler& handler) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handler.handle(event);
}

}  // namespace hollowrun::support
