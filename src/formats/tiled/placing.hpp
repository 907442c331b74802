#pragma once

#include "hollowrun/level/level.hpp"
#include "tiled/source_object.hpp"

// Where an object was meant to be, and which way round, in a level that has its tiles.
namespace hollowrun::formats {

/// A point that was snapped to a floor means the tile above the floor.
TilePos place_of(const SourceObject& object, const level::Level& level);
TileRect area_of(const SourceObject& object, const level::Level& level);

int read_facing(const SourceObject& object, int fallback);

/// Whether it has rock on its right and none on its left.
bool backs_onto_right(TileRect area, const level::Level& level);

}  // namespace hollowrun::formats
