#include "island/survey.hpp"

#include <algorithm>

#include "hollowrun/core/random.hpp"

namespace hollowrun::render {
namespace {

using island::Biome;

constexpr int kFifthsAcross = 5;
constexpr int kFifthsDiagonal = 7;
constexpr int kFurthestFifths = 70;
constexpr float kAshTiles = 30;
constexpr int kFrostTiles = 7;
constexpr float kHalfLitRise = 45;  // In heights, summed over six pairs of tiles.
// This far out no cover shows, and this far no light, ash or frost.
constexpr float kOpenSeaTiles = 12;
constexpr float kOffshoreTiles = 3;

/// One sweep of a chamfer distance transform: 1 from the top down, -1 from the bottom up.
void sweep_distances(Grid<std::int8_t>& distances, int way) {
  const TilePos last{distances.width() - 1, distances.height() - 1};
  for_each_tile(distances.bounds(), [&](TilePos step) {
    const TilePos at = way > 0 ? step : last - step;
    const int side = sign(distances[at]);
    int nearest = magnitude(distances[at]);
    for (const TilePos back : {TilePos{way, 0}, {0, way}, {way, way}, {-way, way}}) {
      if (!distances.contains(at - back)) continue;
      const int theirs = distances[at - back] * side;
      const int gap = back.x != 0 && back.y != 0 ? kFifthsDiagonal : kFifthsAcross;
      nearest = std::min(nearest, theirs < 0 ? (gap + 1) / 2 : theirs + gap);
    }
    distances[at] = static_cast<std::int8_t>(nearest * side);
  });
}

bool is_snowy(Biome biome) { return biome == Biome::snow || biome == Biome::snow_forest; }

void add_cover(Lie& lie, Biome biome, float weight) {
  const auto add = [&](Lie::Part part, bool present) { lie.parts[part] += present ? weight : 0; };
  add(Lie::turf, biome != Biome::sand);
  add(Lie::forest, biome == Biome::forest || biome == Biome::snow_forest);
  add(Lie::swamp, biome == Biome::swamp);
  add(Lie::rock, biome == Biome::mountain);
}

float unit_noise(std::uint64_t seed, TilePos at, int wavelength) {
  return static_cast<float>(smooth_noise(seed, at.x, at.y, wavelength)) / kNoiseAmplitude;
}

}  // namespace

Survey::Survey(const island::Map& map)
    : map_(&map), inland_fifths_(map.biomes.width(), map.biomes.height()) {
  for_each_tile(map.biomes.bounds(), [&](TilePos at) {
    inland_fifths_[at] = map.biomes[at] == Biome::water ? -kFurthestFifths : kFurthestFifths;
  });
  sweep_distances(inland_fifths_, 1);
  sweep_distances(inland_fifths_, -1);
}

TilePos Survey::clamped(TilePos at) const {
  return {std::clamp(at.x, 0, map_->biomes.width() - 1),
          std::clamp(at.y, 0, map_->biomes.height() - 1)};
}

float Survey::inland(TilePos at) const {
  const TilePos edge = clamped(at);
  const float here = static_cast<float>(inland_fifths_[edge]) / kFifthsAcross;
  if (edge == at || here > 0) return here;
  return std::max(here - length(middle_of(at) - middle_of(edge)),
                  -static_cast<float>(kFurthestFifths) / kFifthsAcross);
}

float Survey::ash(TilePos at) const {
  float share = 0;
  for (const TilePos summit : map_->summits) {
    if (magnitude(summit.y - at.y) > kAshTiles || magnitude(summit.x - at.x) > kAshTiles) continue;
    share = std::max(share, 1 - length(middle_of(at) - middle_of(summit)) / kAshTiles);
  }
  return share;
}

float Survey::frost(TilePos at) const {
  // Snow lies in whole rows at the top of a block, so a glance to each side sees past any rock.
  for (int north = -2; north < kFrostTiles; ++north) {
    for (const int side : {0, -3, 3}) {
      if (is_snowy(biome(at + TilePos{side, -north})))
        return 1 - static_cast<float>(std::max(0, north + 1)) / kFrostTiles;
    }
  }
  return 0;
}

float Survey::light(TilePos at) const {
  int rise = 0;
  for (const TilePos to_sun : {TilePos{-1, -1}, {-2, -1}, {-1, -2}, {-2, 0}, {0, -2}, {-2, -2}}) {
    rise += map_->heights[clamped(at - to_sun)] - map_->heights[clamped(at + to_sun)];
  }
  const float slope = static_cast<float>(rise) / kHalfLitRise;
  return slope / (1 + std::abs(slope));
}

Lie Survey::lie(TilePos at) const {
  Lie lie;
  const TilePos in_world = at + map_->origin;
  lie.parts[Lie::patch] = unit_noise(1, in_world, 6);
  lie.parts[Lie::fray] = unit_noise(2, in_world, 2);
  lie.parts[Lie::inland] = lie.parts[Lie::bank] = inland(at);
  if (lie[Lie::inland] < -kOpenSeaTiles) return lie;

  float land = 0;
  float shore = 0;
  for_each_tile({-1, -1, 3, 3}, [&](TilePos way) {
    const auto weight = static_cast<float>((2 - magnitude(way.x)) * (2 - magnitude(way.y))) / 16;
    shore += inland(at + way) * weight;
    if (island::is_wet(biome(at + way))) return;
    add_cover(lie, biome(at + way), weight);
    land += weight;
  });
  // Water takes on the cover beside it, so that no other shows along its edge.
  for (const Lie::Part part : {Lie::turf, Lie::forest, Lie::swamp, Lie::rock}) {
    lie.parts[part] /= std::max(land, 0.01F);
  }
  // The shore is drawn a little out to sea, so that no walker seems to stand in it.
  lie.parts[Lie::inland] = shore + 0.2F;
  lie.parts[Lie::bank] = lie[Lie::inland] + (inland(at - TilePos{0, 1}) - inland(at)) * 0.3F;
  if (shore < -kOffshoreTiles) return lie;

  lie.parts[Lie::light] = light(at);
  lie.parts[Lie::ash] = ash(at);
  lie.parts[Lie::frost] = frost(at);
  return lie;
}

}  // namespace hollowrun::render
