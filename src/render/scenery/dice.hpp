#pragma once

#include <cstdint>

#include "hollowrun/core/random.hpp"
#include "hollowrun/render/point.hpp"

// Scenery is painted a chunk at a time and in any order, so all of its chance comes from where a
// thing is, never from what was painted before.
namespace hollowrun::render::scenery {

/// The chance of one kind of thing.
class Luck {
 public:
  constexpr explicit Luck(std::uint64_t seed) : seed_(seed) {}

  /// Independent luck for something else.
  constexpr Luck operator/(std::uint64_t purpose) const { return Luck(hash_of(seed_, purpose)); }
  constexpr std::uint64_t at(int x, int y) const {
    return seed_ + scramble((static_cast<std::uint64_t>(x) << 32) + static_cast<std::uint32_t>(y));
  }
  /// Smooth, from -1 to 1, with bumps one apart.
  float noise(float x, float y = 0) const {
    constexpr int kSteps = 1024;
    return smooth_noise(seed_, round_to_int(x * kSteps), round_to_int(y * kSteps), kSteps) /
           static_cast<float>(kNoiseAmplitude);
  }

 private:
  std::uint64_t seed_;
};

/// Names a purpose for `Luck::operator/`.
consteval std::uint64_t for_the(std::string_view purpose) { return hash_text(purpose); }

/// The rolls for the thing at one place.
class Dice {
 public:
  Dice(Luck luck, int x, int y = 0) : random_(luck.at(x, y)) {}

  /// From 0 to 1.
  float share() { return static_cast<float>(random_.next() >> 40) / (1 << 24); }
  float between(float low, float high) { return low + (high - low) * share(); }
  Point within(Point reach) { return {between(-reach.x, reach.x), between(-reach.y, reach.y)}; }
  bool chance(float likelihood) { return share() < likelihood; }
  int below(int count) { return random_.below(count); }
  template <typename List>
  const auto& pick(const List& list) {
    return random_.pick(list);
  }

 private:
  Random random_;
};

/// Eases from 0 at `from` to 1 at `to`; either may be the greater.
inline float ramp(float value, float from, float to) {
  const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

/// The cells of a lattice that an area touches.
inline TileRect cells_under(Rect area, Point cell = {1, 1}) {
  const TilePos first{floor_to_int(area.x / cell.x), floor_to_int(area.y / cell.y)};
  return {first.x, first.y, floor_to_int(area.right() / cell.x) + 1 - first.x,
          floor_to_int(area.bottom() / cell.y) + 1 - first.y};
}

/// Visits the stretches, each `spacing` long, that lie within `reach` of the area's width.
template <typename Visit>
void for_each_stretch(Rect area, float reach, float spacing, Visit visit) {
  const TileRect cells = cells_under(area.grown(reach), {spacing, 1});
  for (int index = cells.x; index < cells.right(); ++index) visit(index);
}

}  // namespace hollowrun::render::scenery
