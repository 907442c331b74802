#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/core/geometry.hpp"

// What is seen but never touched.
namespace hollowrun::level {

enum class Mount : std::uint8_t { floor, ceiling, wall_left, wall_right };

/// A spot for a prop. The zone's look picks one that fits the spot and its light.
struct PropSpot {
  TilePos at;  // The open tile next to the surface.
  Mount mount = Mount::floor;
  int room_tiles = 1;  // Clear space away from the surface, up to 8.
  int variant = 0;     // From 0 to 65535.

  friend bool operator==(const PropSpot&, const PropSpot&) = default;
};

/// A set piece's backdrop. It stands on the bottom edge of its area.
struct Landmark {
  std::string name;
  TileRect area;

  friend bool operator==(const Landmark&, const Landmark&) = default;
};

/// One arm of a signpost.
struct Pointer {
  enum class To : std::uint8_t { key, door, exit };
  To to = To::exit;
  int colour = 0;
  TilePos heading;  // One of kFourWays.

  friend bool operator==(const Pointer&, const Pointer&) = default;
};

struct Signpost {
  TilePos at;
  std::vector<Pointer> pointers;

  friend bool operator==(const Signpost&, const Signpost&) = default;
};

/// A brief lesson, shown while the player is in its area.
struct Prompt {
  /// run, jump, drop, key, door, lantern, stomp, sneak, throw, lure, slide, kick, glide, swim or
  /// swing.
  std::string topic;
  TileRect area;

  friend bool operator==(const Prompt&, const Prompt&) = default;
};

/// Where the underground is of one of the zone's kinds of cave.
struct CaveArea {
  std::string kind;
  TileRect area;

  friend bool operator==(const CaveArea&, const CaveArea&) = default;
};

struct Decor {
  std::vector<PropSpot> props;
  std::vector<Landmark> landmarks;
  std::vector<Signpost> signposts;
  std::vector<Prompt> prompts;
  /// A later one lies over an earlier. Outside them all is the zone's first kind.
  std::vector<CaveArea> caves;

  friend bool operator==(const Decor&, const Decor&) = default;
};

/// Empty where the level names none.
inline std::string_view cave_kind_at(const Decor& decor, TilePos at) {
  std::string_view kind;
  for (const CaveArea& cave : decor.caves) {
    if (cave.area.contains(at)) kind = cave.kind;
  }
  return kind;
}

}  // namespace hollowrun::level
