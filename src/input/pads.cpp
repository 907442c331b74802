#include "pads.hpp"

#include <algorithm>
#include <cstdlib>

namespace hollowrun::input {
namespace {

// A stick counts as pushed along an axis when it goes this far, as a share of its push across it.
// Up and down ask for more, since a sagging thumb must not drop a runner through a platform.
constexpr int kSidewaysSharePercent = 45;
constexpr int kUprightSharePercent = 80;
// Down starts a slide, and a sagging thumb passes straight below the middle as it turns round.
constexpr int kLeastDownwardPush = SDL_JOYSTICK_AXIS_MAX * 60 / 100;
// A push ends later than it begins, so that a stick held on a border does not chatter.
constexpr int kReleasePercent = 80;

bool is_trigger(int axis) { return axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT; }
int other_axis_of_stick(int axis) { return axis ^ 1; }

int threshold(const std::array<int, SDL_CONTROLLER_AXIS_MAX>& axes, int axis, int dead_zone) {
  if (is_trigger(axis)) return dead_zone;
  const int share = axis % 2 == 0 ? kSidewaysSharePercent : kUprightSharePercent;
  const bool downward = axis == SDL_CONTROLLER_AXIS_LEFTY && axes[axis] > 0;
  return std::max({dead_zone, std::abs(axes[other_axis_of_stick(axis)]) * share / 100,
                   downward ? kLeastDownwardPush : 0});
}

}  // namespace

void Pads::connect(int device_index) {
  const int id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (std::ranges::count(pads_, id, &Pad::id) > 0) return;
  Pad pad{.id = id};
  pad.controller.reset(SDL_GameControllerOpen(device_index));
  if (pad.controller) pads_.push_back(std::move(pad));
}

bool Pads::disconnect(int pad) {
  return std::erase_if(pads_, [&](const Pad& known) { return known.id == pad; }) > 0;
}

std::vector<Pads::Edge> Pads::press(const SDL_ControllerButtonEvent& event) {
  if (event.button >= formats::kPadButtons) return {};
  last_used_ = event.which;
  return {{event.which, event.button, event.state == SDL_PRESSED}};
}

std::vector<Pads::Edge> Pads::move(const SDL_ControllerAxisEvent& event, int dead_zone_percent) {
  const auto pad = std::ranges::find(pads_, event.which, &Pad::id);
  if (pad == pads_.end() || event.axis >= SDL_CONTROLLER_AXIS_MAX) return {};
  pad->axes[event.axis] = is_trigger(event.axis) ? std::max<int>(event.value, 0) : event.value;

  std::vector<Edge> edges;
  for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) {
    const int needed = threshold(pad->axes, axis, SDL_JOYSTICK_AXIS_MAX * dead_zone_percent / 100);
    for (const int way : {-1, 1}) {
      const int code = axis_code(axis, way);
      const bool was_pushed = pad->pushed[code];
      const bool pushed =
          pad->axes[axis] * way > needed * (was_pushed ? kReleasePercent : 100) / 100;
      if (pushed == was_pushed) continue;
      pad->pushed[code] = pushed;
      last_used_ = pad->id;
      edges.push_back({pad->id, code, pushed});
    }
  }
  return edges;
}

SDL_GameController* Pads::last_used() const {
  const auto pad = std::ranges::find(pads_, last_used_, &Pad::id);
  return pad == pads_.end() ? nullptr : pad->controller.get();
}

SDL_GameControllerType Pads::type() const {
  return last_used() != nullptr ? SDL_GameControllerGetType(last_used())
                                : SDL_CONTROLLER_TYPE_UNKNOWN;
}

bool Pads::has_part(int code) const {
  if (last_used() == nullptr) return false;
  if (code < formats::kPadButtons) {
    return SDL_GameControllerHasButton(last_used(), SDL_GameControllerButton(code)) == SDL_TRUE;
  }
  const auto axis = SDL_GameControllerAxis((code - formats::kPadButtons) / 2);
  return SDL_GameControllerHasAxis(last_used(), axis) == SDL_TRUE;
}

void Pads::rumble(int strength_percent, int milliseconds) {
  if (last_used() == nullptr || strength_percent == 0) return;
  const auto strength = static_cast<Uint16>(SDL_MAX_UINT16 * strength_percent / 100);
  SDL_GameControllerRumble(last_used(), strength, strength / 2, milliseconds);
}

}  // namespace hollowrun::input
