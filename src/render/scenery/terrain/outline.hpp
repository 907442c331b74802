#pragma once

#include "hollowrun/render/path.hpp"
#include "scenery/terrain/landscape.hpp"

namespace hollowrun::render::scenery {

enum class Footing : std::uint8_t { none, soil, ice };

/// An unbroken stretch of exposed floor, exactly where feet touch it, from left to right.
struct Floor {
  Footing footing = Footing::soil;
  std::vector<Point> points;

  /// Level beyond its ends.
  float y_at(float x) const;
};

/// The rock's edge: floors exact, corners rounded, walls and ceilings uneven.
struct Outline {
  std::vector<std::vector<Point>> loops;  // With the rock on their right.
  std::vector<Floor> floors;

  Path inside() const;
  Path line(float width) const;
};

enum class Matter : std::uint8_t { rock, ice };

/// Slopes that lie on ice are ice too.
bool is_ice(const Landscape& land, TilePos at);

/// The outline is cut off at the edge of `tiles`, and true from a tile inside it.
Outline trace_outline(const Landscape& land, TileRect tiles, Matter matter, Luck luck);

}  // namespace hollowrun::render::scenery
