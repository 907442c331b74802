#include "tiled/placing.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "tiled/level_terms.hpp"

namespace hollowrun::formats {

TilePos place_of(const SourceObject& object, const level::Level& level) {
  const TilePos at = object.tile();
  const bool is_floor = is_solid(level.tiles[at]) || is_one_way(level.tiles[at]);
  return is_floor && at.y > 0 && object.is_between_rows() ? TilePos{at.x, at.y - 1} : at;
}

TileRect area_of(const SourceObject& object, const level::Level& level) {
  const TileRect area = object.area();
  if (area.width > 1 || !object.is_between_rows()) return area;
  const TilePos at = place_of(object, level);
  return {at.x, at.y, 1, 1};
}

int read_facing(const SourceObject& object, int fallback) {
  const std::string given = object.text("facing");
  if (given.empty()) return fallback;
  const std::optional<int> side = enum_named<int>(kFacingNames, given);
  if (!side)
    object.refuse(fmt::format("has the facing {}; it must be left or right", excerpt(given)));
  // A tile's facing is that of its picture, and so turns with it.
  const bool is_mirrored = !object.sets("facing") && object.orientation().mirrored;
  return (*side * 2 - 1) * (is_mirrored ? -1 : 1);
}

bool backs_onto_right(TileRect area, const level::Level& level) {
  return is_rock(level.tile({area.right(), area.y})) && !is_rock(level.tile({area.x - 1, area.y}));
}

}  // namespace hollowrun::formats
