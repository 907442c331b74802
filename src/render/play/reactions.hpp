#pragma once

#include <array>

#include "play/particles.hpp"

namespace hollowrun::render {

/// How the picture answers an event.
struct Reaction {
  std::array<Spray, 5> sprays{};
  float jolt = 0;
  /// From the event to the sprays, in tiles. This and their drift are for an actor who faces right.
  Point offset;
};

/// `key_colour` is that of the key or door that the event is about, if any.
Reaction reaction_to(const sim::Event& event, Colour key_colour, bool in_deep_water);

}  // namespace hollowrun::render
