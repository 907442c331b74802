#include "hollowrun/input/devices.hpp"

#include <SDL_hints.h>

#include <algorithm>
#include <array>
#include <utility>

#include "controls.hpp"
#include "pads.hpp"

namespace hollowrun::input {
namespace {

constexpr int kRepeatDelayTicks = 22;
constexpr int kRepeatPeriodTicks = 5;
constexpr std::array kRepeatingActions{Action::left, Action::right, Action::up, Action::down,
                                       Action::step};

/// Ctrl or Cmd with a letter. On a layout with no Latin letters, the US position stands in.
bool is_shortcut(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode position) {
  const bool is_latin = key.sym > 0 && key.sym <= SDLK_DELETE;
  return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 &&
         (is_latin ? key.sym == letter : key.scancode == position);
}

bool toggles_fullscreen(const SDL_Keysym& key, const formats::Bindings& bindings) {
  const auto is_unbound = [&](SDL_Scancode code) {
    return !meaning_of({Device::keyboard, code}, bindings, Mode::play).any();
  };
  return (key.scancode == SDL_SCANCODE_F11 && is_unbound(SDL_SCANCODE_F11)) ||
         (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

void place(Pointer& pointer, Uint32 window_id, int x, int y) {
  int width = 1;
  int height = 1;
  if (SDL_Window* window = SDL_GetWindowFromID(window_id)) {
    SDL_GetWindowSize(window, &width, &height);
  }
  pointer.x = static_cast<float>(x) / static_cast<float>(width);
  pointer.y = static_cast<float>(y) / static_cast<float>(height);
}

}  // namespace

void set_device_hints() {
  // By position, so that the bottom button jumps on a Nintendo pad too.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  // Over Bluetooth these pads rumble only once they are asked for extended reports.
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
  // Under sdl2-compat, SDL 3 would by default name the keys of a Russian layout in Latin letters.
  SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers");
  // An input method has letters that our font lacks, so it shows its own work where it can.
  SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
}

Devices::Devices(const formats::Settings& settings)
    : settings_(&settings), pads_(std::make_unique<Pads>()) {}

Devices::~Devices() = default;

void Devices::handle(const SDL_Event& event) {
  std::vector<Pads::Edge> edges;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key); break;
    case SDL_TEXTINPUT:
      compose({});
      changes_.push_back({.kind = Change::Kind::text, .text = event.text.text});
      break;
    case SDL_TEXTEDITING: compose(event.edit.text); break;
    case SDL_TEXTEDITING_EXT:
      compose(event.editExt.text);
      SDL_free(event.editExt.text);
      break;
    case SDL_CONTROLLERDEVICEADDED: pads_->connect(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (!pads_->disconnect(event.cdevice.which)) break;
      changes_.push_back({Change::Kind::interruption, {.pad = event.cdevice.which}});
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: edges = pads_->press(event.cbutton); break;
    case SDL_CONTROLLERAXISMOTION: edges = pads_->move(event.caxis, settings_->dead_zone); break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
          event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
        compose({});
        changes_.push_back({Change::Kind::interruption});
      }
      break;
    default: handle_mouse(event);
  }
  for (const Pads::Edge& edge : edges) {
    changes_.push_back(
        {edge.down ? Change::Kind::down : Change::Kind::up, {{Device::pad, edge.code}, edge.pad}});
  }
}

void Devices::compose(std::string text) {
  is_composing_ = !text.empty();
  changes_.push_back({.kind = Change::Kind::composition, .text = std::move(text)});
}

void Devices::handle_key(const SDL_KeyboardEvent& key) {
  const Source source{{Device::keyboard, key.keysym.scancode}};
  if (key.keysym.scancode < SDL_SCANCODE_A) return;
  if (key.state == SDL_RELEASED) return changes_.push_back({Change::Kind::up, source});
  if (is_composing_) return;  // Enter, Escape and the rest are the input method's.
  if (key.keysym.sym == SDLK_BACKSPACE) changes_.push_back({Change::Kind::erase});
  if (key.repeat != 0) return;

  if (toggles_fullscreen(key.keysym, settings_->bindings)) {
    gathered_.toggle_fullscreen = true;
    return;
  }
  if (is_shortcut(key.keysym, SDLK_c, SDL_SCANCODE_C)) changes_.push_back({Change::Kind::copy});
  if (is_shortcut(key.keysym, SDLK_v, SDL_SCANCODE_V)) changes_.push_back({Change::Kind::paste});
  changes_.push_back({Change::Kind::down, source});
}

void Devices::handle_mouse(const SDL_Event& event) {
  Pointer& pointer = gathered_.pointer;
  if (event.type == SDL_MOUSEMOTION && !pointer.clicked) {
    place(pointer, event.motion.windowID, event.motion.x, event.motion.y);
    pointer.moved = true;
  } else if (event.type == SDL_MOUSEWHEEL) {
    pointer.wheel -= event.wheel.y;
  } else if (event.type == SDL_MOUSEBUTTONUP) {
    pointer.held = false;
  } else if (event.type == SDL_MOUSEBUTTONDOWN) {
    last_used_ = Device::keyboard;
    place(pointer, event.button.windowID, event.button.x, event.button.y);
    if (event.button.button == SDL_BUTTON_LEFT) pointer.clicked = pointer.held = true;
    if (event.button.button == SDL_BUTTON_RIGHT) gathered_.pressed.add(Action::back);
  }
}

Intent Devices::take(Mode mode) {
  const Pointer pointer = gathered_.pointer;
  Intent intent =
      std::exchange(gathered_, {.pointer = {.x = pointer.x, .y = pointer.y, .held = pointer.held}});

  std::vector<Source> changed;
  for (; !changes_.empty(); changes_.pop_front()) {
    const Change& change = changes_.front();
    if (change.kind == Change::Kind::down || change.kind == Change::Kind::up) {
      if (std::ranges::count(changed, change.source) > 0) break;
      changed.push_back(change.source);
    }
    apply(change, mode, intent);
  }
  for (const Source& source : down_) {
    intent.held.add(meaning_of(source.control, settings_->bindings, mode));
  }
  repeat_held(intent);
  if (mode != Mode::text) {
    composing_.clear();
    is_composing_ = false;
  }
  intent.composing = composing_;
  return intent;
}

void Devices::apply(const Change& change, Mode mode, Intent& intent) {
  switch (change.kind) {
    case Change::Kind::down:
      if (std::ranges::count(down_, change.source) == 0) down_.push_back(change.source);
      intent.pressed.add(meaning_of(change.source.control, settings_->bindings, mode));
      if (!intent.touched) intent.touched = change.source.control;
      last_used_ = change.source.control.device;
      break;
    case Change::Kind::up: std::erase(down_, change.source); break;
    case Change::Kind::text:
      if (mode == Mode::text) intent.typed += change.text;
      break;
    case Change::Kind::composition: composing_ = change.text; break;
    case Change::Kind::erase: ++intent.erased; break;
    case Change::Kind::copy: intent.copy = true; break;
    case Change::Kind::paste: intent.paste = true; break;
    case Change::Kind::interruption:
      std::erase_if(down_, [&](Source source) { return source.pad == change.source.pad; });
      intent.interrupted = true;
      last_used_ = Device::keyboard;
      break;
  }
}

void Devices::repeat_held(Intent& intent) {
  held_ticks_ = intent.pressed.any() || !intent.held.any() ? 0 : held_ticks_ + 1;
  if (held_ticks_ < kRepeatDelayTicks) return;
  held_ticks_ -= kRepeatPeriodTicks;
  for (const Action action : kRepeatingActions) {
    if (intent.held.has(action)) intent.pressed.add(action);
  }
}

void Devices::release_menu_controls() {
  std::erase_if(down_, [&](Source source) {
    const Actions meaning = meaning_of(source.control, settings_->bindings, Mode::menu);
    return meaning.has(Action::confirm) || meaning.has(Action::back);
  });
}

std::string Devices::label(Control control) const {
  return control.device == Device::pad ? pad_label(control.code, pads_->type())
                                       : key_label(control.code);
}

std::string Devices::prompt(Action action, Mode mode) const {
  const std::vector<Control> controls = controls_for(action, last_used_, settings_->bindings, mode);
  const auto at_hand = std::ranges::find_if(controls, [&](Control control) {
    return control.device == Device::keyboard || pads_->has_part(control.code);
  });
  return label(at_hand != controls.end() ? *at_hand : controls.front());
}

void Devices::rumble(int strength_percent, int milliseconds) {
  if (last_used_ == Device::pad) {
    pads_->rumble(strength_percent * settings_->rumble / 100, milliseconds);
  }
}

}  // namespace hollowrun::input
