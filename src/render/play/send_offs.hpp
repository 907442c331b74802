#pragma once

#include <string_view>

#include "hollowrun/render/colour.hpp"
#include "hollowrun/render/point.hpp"
#include "hollowrun/sim/actor.hpp"

namespace hollowrun::render {

/// How a finished hunter leaves the picture.
struct SendOff {
  std::string_view clip;
  float seconds = 1;
  Point launch{};     // In tiles a second, the way that it is thrown.
  float gravity = 0;  // In tiles a second, each second.
  Colour tint = kWhite;
  bool repeats = false;  // Its clip starts again, instead of holding its end.

  /// From where it was finished, in tiles. `way` is -1 for left, and 1 for right.
  Point offset_at(float elapsed, int way) const;
  Colour tint_at(float elapsed) const;
};

const SendOff& send_off_of(const sim::Enemy& enemy);

}  // namespace hollowrun::render
