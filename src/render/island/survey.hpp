#pragma once

#include <array>

#include "hollowrun/island/map.hpp"
#include "hollowrun/render/point.hpp"

namespace hollowrun::render {

/// What varies smoothly over the ground. Blending it between tiles, and only then cutting it at a
/// threshold, gives curved edges that are sharp at any scale.
struct Lie {
  enum Part : std::uint8_t {
    inland,  // Tiles from the shore; negative in water.
    bank,    // The same, a little further north: the face of the shore shows where they differ.
    // Shares of the land around, from 0 to 1.
    turf,
    forest,
    swamp,
    rock,
    ash,
    frost,
    light,  // Above 0 on slopes that face the sun.
    patch,  // Noise, for lighter and darker ground.
    fray,   // Finer noise, for ragged edges.
  };
  std::array<float, fray + 1> parts{};

  float operator[](Part part) const { return parts[part]; }
};

/// Reads the lie of the land off a map, which it must not outlive.
class Survey {
 public:
  explicit Survey(const island::Map& map);

  const island::Map& map() const { return *map_; }
  /// Beyond the map, its edge goes on.
  island::Biome biome(TilePos at) const { return map_->biomes[clamped(at)]; }
  float inland(TilePos at) const;
  /// From 1 on a volcano to 0 beyond its ash.
  float ash(TilePos at) const;
  /// From 1 in the snow to 0 a few tiles south of it.
  float frost(TilePos at) const;
  Lie lie(TilePos at) const;

 private:
  TilePos clamped(TilePos at) const;
  float light(TilePos at) const;

  const island::Map* map_;
  Grid<std::int8_t> inland_fifths_;
};

}  // namespace hollowrun::render
