#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "tiled/source_object.hpp"

namespace hollowrun::formats {

/// Reads a map's secrets and their prizes, into a level that has its tiles and its moves.
class SecretReader {
 public:
  SecretReader(const SourceMap& map, level::Level& level) : map_(&map), level_(&level) {}

  /// Says whether the object is of either type.
  bool add(const SourceObject& object);
  /// Call once every other object is in the level.
  void finish();

 private:
  struct LoosePrize {
    const level::Prize* prize = nullptr;
    TilePos at;
    std::string label;
  };

  void add_secret(const SourceObject& object);
  void add_prize(const SourceObject& object);
  void claim_area(const SourceObject& object, TileRect area);
  void house(const LoosePrize& loose);
  void refuse_what_cannot_hide() const;

  const SourceMap* map_;
  level::Level* level_;
  Grid<int> secret_in_;              // Each tile's index, or -1. It is empty until there is one.
  std::vector<std::string> labels_;  // In the order of the level's secrets.
  std::vector<LoosePrize> prizes_;
};

}  // namespace hollowrun::formats
