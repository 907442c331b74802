#pragma once

#include <functional>
#include <string>

#include "tiled/source_map.hpp"

namespace hollowrun::formats {

/// One object of a map, brought onto the tile grid from wherever and however it was drawn.
class SourceObject {
 public:
  SourceObject(SourceMap& map, const SourceLayer& layer, Json json);

  /// Folded; a tile object without a type has its tile's. Empty for a note.
  const std::string& type() const { return type_; }
  /// Folded.
  std::string name() const;

  /// The tile at the middle of its lower edge, which must be in the map.
  TilePos tile() const;
  /// True for a point that lies on a line between two rows.
  bool is_between_rows() const;
  /// The tiles that it mostly covers: at least one, and perhaps outside the map.
  TileRect free_area() const;
  /// The part of `free_area` that is in the map; there must be one.
  TileRect area() const;

  /// How a tile object's picture lies. Any other object is upright, however it is turned.
  Orientation orientation() const;

  /// Whether the object sets this property itself, and does not just inherit it from its tile.
  bool sets(std::string_view property) const;
  /// Its own custom property or else its tile's, folded, whatever its type in Tiled; empty if there
  /// is none.
  std::string text(std::string_view property) const;
  int integer_or(std::string_view property, int fallback, int least, int most) const;
  /// False unless it is set.
  bool flag(std::string_view property) const;

  /// "object ID (TYPE)".
  std::string label() const;
  /// Throws InputError: "MAP: LABEL `complaint`".
  [[noreturn]] void refuse(std::string_view complaint) const;

 private:
  /// In tiles.
  struct Extent {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
  };

  int quarter_turns() const;
  Extent extent() const;
  Extent pixels_about_origin() const;

  SourceMap* map_;
  const SourceLayer* layer_;
  Json json_;
  std::uint32_t gid_ = 0;
  std::string type_;
};

/// Visits the objects of every object layer of this name, in order.
void for_each_object(SourceMap& map, std::string_view layer_name,
                     const std::function<void(const SourceObject&)>& visit);

}  // namespace hollowrun::formats
