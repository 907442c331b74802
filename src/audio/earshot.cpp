#include "hollowrun/audio/shot.hpp"

#include <algorithm>
#include <cmath>

namespace hollowrun::audio {
namespace {

constexpr float kNearTiles = 2;  // Nothing fades within this.
constexpr float kFadeExponent = 1.5F;
constexpr float kHalfPanTiles = 4;
constexpr float kFullMuffleRockTiles = 4;
constexpr float kGainLostInRock = 0.5F;
constexpr float kMuffleAtRange = 0.35F;
constexpr float kCaveReverb = 0.3F;
constexpr float kReverbAtRange = 0.3F;

float in_tiles(int units) { return static_cast<float>(units) / kUnitsPerTile; }

/// From 0, with none on the straight line, to 1.
float rock_between(Vec source, Vec ear, const level::Level& level) {
  const Vec way = ear - source;
  const int steps = to_tile(distance(source, ear));
  int rock_tiles = 0;
  for (int step = 1; step < steps; ++step) {
    const Vec at = source + Vec{way.x * step / steps, way.y * step / steps};
    if (level::is_solid(level.tile(tile_of_feet(at)))) ++rock_tiles;
  }
  return std::min(static_cast<float>(rock_tiles) / kFullMuffleRockTiles, 1.0F);
}

}  // namespace

std::optional<Shot> shot_from(const Recipe& recipe, Vec source, Vec ear,
                              const level::Level& level) {
  const bool in_cave = level.underground.value_or(tile_of_feet(ear), 0) != 0;
  Shot shot{.recipe = &recipe, .reverb = in_cave ? kCaveReverb : 0};
  if (recipe.range_tiles == 0) return shot;
  if (!within(source, ear, static_cast<int>(recipe.range_tiles * kUnitsPerTile)))
    return std::nullopt;

  const float away = std::max(in_tiles(distance(source, ear)) - kNearTiles, 0.0F);
  const float remoteness = away == 0 ? 0 : std::min(away / (recipe.range_tiles - kNearTiles), 1.0F);
  const float rock = rock_between(source, ear, level);
  const float across = in_tiles(source.x - ear.x);
  shot.gain = std::pow(1 - remoteness, kFadeExponent) * (1 - kGainLostInRock * rock);
  shot.pan = across / (std::abs(across) + kHalfPanTiles);
  shot.muffle = std::max(rock, kMuffleAtRange * remoteness);
  shot.reverb += kReverbAtRange * remoteness;
  return shot;
}

}  // namespace hollowrun::audio
