#pragma once

#include <algorithm>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/physics/step.hpp"

namespace hollowrun::physics {

inline constexpr Buttons kRight = Buttons::toward(1);
inline constexpr Buttons kLeft = Buttons::toward(-1);
inline constexpr Buttons kUp = Buttons::toward(0, -1);
inline constexpr Buttons kDown = Buttons::toward(0, 1);
inline constexpr Buttons kJump = Buttons{}.with(Button::jump);
inline constexpr Buttons kJumpRight = kRight.with(Button::jump);

/// The player's body at the S of a sketch.
struct Puppet {
  explicit Puppet(std::string_view sketch) : Puppet(level::read_sketch(sketch)) {}
  explicit Puppet(const level::Level& level)
      : layout(level),
        tuning(player_tuning(level)),
        body(body_in(level.start, Tuning{}, terrain)),
        start(body.feet),
        top(start.y) {}

  Motion hold(Buttons buttons, int ticks = 1) {
    Motion motion;
    for (int tick = 0; tick < ticks; ++tick) {
      ++terrain.tick;
      motion = step(body, buttons, tuning, terrain);
      top = std::min(top, body.feet.y);
    }
    return motion;
  }

  bool grounded() const { return body.stance == Stance::grounded; }
  TilePos tile() const { return tile_of_feet(body.feet); }
  double tiles_risen() const { return static_cast<double>(start.y - top) / kUnitsPerTile; }

  Layout layout;
  Tuning tuning;
  Terrain terrain{&layout};
  Body body;
  Vec start;
  int top;
};

inline level::Level granting(level::Moves moves, std::string_view sketch) {
  level::Level level = level::read_sketch(sketch);
  level.moves = moves;
  return level;
}

/// An empty room with a floor, and the start in its bottom left corner.
inline level::Level room(int width, int height) {
  level::Level level{.tiles = Grid<level::Tile>(width, height)};
  level.start = {0, height - 1};
  return level;
}

}  // namespace hollowrun::physics
