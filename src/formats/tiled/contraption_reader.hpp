#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hollowrun/level/level.hpp"
#include "tiled/source_object.hpp"

namespace hollowrun::formats {

/// Reads a map's contraptions, things and darks into a level that has its tiles.
class ContraptionReader {
 public:
  ContraptionReader(const SourceMap& map, level::Level& level) : map_(&map), level_(&level) {}

  /// Those that it reads, with commas.
  static std::string listed_types();

  /// Says whether the object is of one of them.
  bool add(const SourceObject& object);
  /// Once the level has all its objects: joins each control to what it works, and makes room.
  void finish();

 private:
  void add_contraption(level::ContraptionKind kind, const SourceObject& object);
  void add_dark(const SourceObject& object);
  void join_the_unnamed();
  void join_by_name();
  void refuse_overlaps() const;
  [[noreturn]] void refuse(std::size_t contraption, std::string_view complaint) const;

  const SourceMap* map_;
  level::Level* level_;
  std::vector<std::string> labels_;  // Of each contraption's object.
  std::size_t dark_tiles_ = 0;
};

}  // namespace hollowrun::formats
