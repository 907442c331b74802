#pragma once

#include <cstdint>
#include <vector>

#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::sense {

inline constexpr int kDarkSightPercent = 76;  // Underground.
inline constexpr int kPitchDarkSight = tiles(2.5);
inline constexpr int kBeyondAnySight = tiles(100);

struct Eye {
  Vec at;
  int facing = 1;
  int range = 0;       // Of something in daylight. 0 is blind.
  bool alert = false;  // It scans all that is ahead, and glances behind.
  int dark_range = kPitchDarkSight;
};

/// Rock and shut doors block a line; platforms do not.
bool clear_line(Vec from, Vec to, const physics::Terrain& terrain);

/// Whether this point is in one of the level's darks, with no lamp or torch shining on it.
bool is_pitch_dark(Vec at, const physics::Terrain& terrain);

/// How far above the feet of someone of this height the point is that must be in view.
constexpr int head_height(int height) { return height * 7 / 8; }

/// Whether the eye sees someone of this height with their feet here. Smoke hides them.
bool sees(const Eye& eye, Vec feet, int height, const physics::Terrain& terrain,
          const Grid<std::uint8_t>& underground);

struct Ear {
  Vec at;
  int range_tiles = 0;  // How far this noise carries for this listener.
};

/// The indices of the ears that a noise reaches, in order. It travels only along open air, so it
/// goes round corners and never through rock or a shut door.
std::vector<int> ears_reached(Vec source, const std::vector<Ear>& ears,
                              const physics::Terrain& terrain);

}  // namespace hollowrun::sense
