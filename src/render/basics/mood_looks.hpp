#pragma once

#include <array>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "hollowrun/render/colour.hpp"
#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

/// A swarm of streaks or specks, each a function of the time.
struct Motes {
  int count = 0;  // In about a screen and a half.
  Colour colour;
  Point size;                     // In tiles, along its way and across it.
  Point velocity;                 // In tiles a second.
  float sway_tiles = 0;           // To each side of its way.
  int underground_percent = 100;  // Of them, that get into caves.
};

/// Washes are painted into the scenery, so whatever can be touched stands out the more.
struct MoodLook {
  Colour sky_wash = kClear;
  Colour land_wash = kClear;
  std::array<Motes, 2> motes{};
};

const MoodLook& look_of(level::Mood mood);
/// Those of its moods and its goal.
std::vector<Colour> washes_of(const level::Level& level, Colour MoodLook::*wash);

}  // namespace hollowrun::render
