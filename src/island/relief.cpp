#include <algorithm>
#include <array>

#include "hollowrun/core/random.hpp"
#include "hollowrun/island/stages.hpp"
#include "tiles.hpp"

namespace hollowrun::island {
namespace {

/// Distances to coasts are in sixteenths of a tile.
constexpr int kFine = 16;
constexpr int kFull = kNoiseAmplitude;
constexpr int kHighestElevation = 256 * kStepsPerHeight - 1;
constexpr int kConeTiles = 32;
constexpr int kFoothillTiles = 85;
constexpr int kClearBorderTiles = 2;

/// Evaluates a smooth function at every `Step`th tile only, and blends between them.
template <int Step, typename Function>
Grid<int> sampled(Function function) {
  Grid<int> coarse(kIslandTiles / Step + 1, kIslandTiles / Step + 1);
  for_each_tile(coarse.bounds(), [&](TilePos at) {
    coarse[at] = function(TilePos{at.x * Step, at.y * Step});
  });
  Grid<int> field(kIslandTiles, kIslandTiles);
  for_each_tile(kBlock, [&](TilePos at) {
    const int x = at.x / Step;
    const auto row = [&](int y) {
      return coarse[{x, y}] * (Step - at.x % Step) + coarse[{x + 1, y}] * (at.x % Step);
    };
    const int y = at.y / Step;
    field[at] = (row(y) * (Step - at.y % Step) + row(y + 1) * (at.y % Step)) / (Step * Step);
  });
  return field;
}

int fine_gap(TilePos a, TilePos b) {
  return square_root(std::int64_t{squared_gap(a, b)} * kFine * kFine);
}

/// kFull at the blob's centre, falling evenly to 0 at its rim.
int nearness(const Blob& blob, TilePos at) {
  if (!closer_than(at, blob.centre, blob.radius)) return 0;
  return kFull - fine_gap(at, blob.centre) * kFull / (blob.radius * kFine);
}

/// The greater of the two, rounded off where they are close, so that blobs melt together.
int melt(int a, int b) {
  constexpr int kRange = 10 * kFine;
  const int overlap = std::max(0, kRange - magnitude(a - b));
  return std::max(a, b) + overlap * overlap / (4 * kRange);
}

/// How far inland each tile lies; negative at sea.
Grid<int> outline(const Character& character, std::uint64_t seed) {
  return sampled<4>([&](TilePos at) {
    int inland = -kIslandTiles * kFine;
    for (const Blob& land : character.lands) {
      inland = melt(inland, land.radius * kFine - fine_gap(at, land.centre));
    }
    for (const Blob& bay : character.bays) {
      inland = -melt(-inland, bay.radius * kFine - fine_gap(at, bay.centre));
    }
    // The cape has little room to spare, so its coast wanders less.
    const int wander = std::min(character.raggedness, 4 + at.y / 4) * 3 / 2;
    inland += layered_noise(seed, at.x, at.y, 32, 3) * wander * kFine / kFull;
    const int border = std::min({at.x, at.y * 2 + 2, kIslandTiles - at.x, kIslandTiles - at.y});
    const int margin = 5 * kFine + smooth_noise(seed, at.x, at.y, 12) * 3 * kFine / kFull;
    return -melt(-inland, margin - border * kFine);
  });
}

/// The volcano, the ranges that run from it, and rolling hills.
int uplands(const Character& character, std::uint64_t seed, TilePos at) {
  const int cone = nearness({character.summit, kConeTiles}, at);
  const int foothills = nearness({character.summit, kFoothillTiles}, at);
  const int crest = std::max(0, kFull - 3 * magnitude(layered_noise(seed, at.x, at.y, 36, 3)));
  const int hills = layered_noise(seed + 7, at.x, at.y, 20, 2) + kFull;
  const int around_cone =
      crest * crest / kFull * (foothills + kFull / 2) / kFull * (kFull - cone) / kFull;
  const int height = cone * cone / kFull * 9 / 4 + foothills / 3 + around_cone * 3 / 4 + hills / 7;
  return height * (kFull - std::min(kFull * 3 / 4, nearness(character.marsh, at) * 2)) / kFull;
}

}  // namespace

Grid<int> raise_land(const Character& character, Random& random) {
  const Grid<int> inland = outline(character, random.next());
  const std::uint64_t seed = random.next();
  Grid<int> elevation = sampled<2>([&](TilePos sample) {
    const TilePos at{std::min(sample.x, kIslandTiles - 1), std::min(sample.y, kIslandTiles - 1)};
    const int reach = inland[at] + smooth_noise(seed + 3, at.x, at.y, 5) * kFine * 5 / 4 / kFull;
    if (reach <= 0) return kShoreElevation + reach * 2;
    constexpr int kCoastalPlain = 16 * kFine;
    const int plain = std::min(reach, kCoastalPlain);
    return kShoreElevation + plain / 2 + reach / 3 +
           uplands(character, seed, at) * plain / kCoastalPlain;
  });
  const TileRect inner = kBlock.grown(-kClearBorderTiles);
  for_each_tile(kBlock, [&](TilePos at) {
    const int ceiling = inner.contains(at) ? kHighestElevation : kShoreElevation - 1;
    elevation[at] = std::clamp(elevation[at], 0, ceiling);
  });
  return elevation;
}

Grid<int> make_rain(const Character& character, Random& random) {
  const std::uint64_t seed = random.next();
  return sampled<4>([&](TilePos at) {
    const TilePos from_summit = at - character.summit;
    const int windward = -(from_summit.x * character.wind.x + from_summit.y * character.wind.y);
    const int showers =
        layered_noise(seed, at.x, at.y, 32, 3) + smooth_noise(seed, at.x, at.y, 8) / 6;
    return showers + windward / 70 + nearness(character.marsh, at) * 3 / 2 +
           nearness(character.taiga, at) * 3 / 2;
  });
}

}  // namespace hollowrun::island
