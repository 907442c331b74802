#pragma once

#include <cstdint>

namespace hollowrun::render {

enum class MenuPlace : std::uint8_t {
  centre,  // On a panel, with the picture dimmed.
  left,    // On a panel that leaves the right of the picture clear.
  title,   // Bare, under the game's name.
};

class MenuPainter {};

}  // namespace hollowrun::render
