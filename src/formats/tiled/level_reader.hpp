#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "tiled/source_map.hpp"

// The steps by which a map becomes a level.
namespace hollowrun::formats {

/// All of a level but its maze and its props.
level::Level read_bare_level(SourceMap& map);

/// Fills in the level's `tiles` and `underground`.
void read_terrain(SourceMap& map, level::Level& level);

/// Adds what is on the `objects` layer to a level that has its tiles.
void read_objects(SourceMap& map, level::Level& level);

/// Colours the level's doors and keys by their names in the map. Names that are not the game's
/// colours take the unused ones, in alphabetical order.
void assign_colours(const SourceMap& map, const std::vector<std::string>& door_names,
                    const std::vector<std::string>& key_names, level::Level& level);

/// An enemy with the property `carries`.
struct Carrier {
  std::size_t enemy = 0;
  std::string colour;
  std::string label;  // Of its object.
};
/// For a level whose keys have their colours.
void hand_out_keys(const SourceMap& map, const std::vector<Carrier>& carriers, level::Level& level);

}  // namespace hollowrun::formats
