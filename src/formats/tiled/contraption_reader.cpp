#include "tiled/contraption_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "tiled/level_terms.hpp"
#include "tiled/placing.hpp"

namespace hollowrun::formats {
namespace {

using level::Contraption;
using level::ContraptionDesign;
using level::Tile;

constexpr std::size_t kMostLayersOfDark = 4;

bool is_all_solid(TileRect area, const level::Level& level) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!is_solid(level.tile({x, y}))) return false;
    }
  }
  return true;
}

/// A gate is often drawn into its floor, and a bridge into its banks. Those stay rock.
TileRect trimmed_of_rock(TileRect area, const level::Level& level) {
  if (is_all_solid(area, level)) return area;
  for (; is_all_solid({area.x, area.y, area.width, 1}, level); ++area.y) --area.height;
  for (; is_all_solid({area.x, area.y, 1, area.height}, level); ++area.x) --area.width;
  while (is_all_solid({area.x, area.bottom() - 1, area.width, 1}, level)) --area.height;
  while (is_all_solid({area.right() - 1, area.y, 1, area.height}, level)) --area.width;
  return area;
}

/// Of a contraption that is part of the terrain.
TileRect span_of(const SourceObject& object, const ContraptionDesign& design,
                 const level::Level& level) {
  // A trapdoor takes the place of the floor that it is drawn on.
  if (design.at_rest == Tile::solid) return object.area();
  return trimmed_of_rock(design.sprung == Tile::solid ? area_of(object, level) : object.area(),
                         level);
}

TileRect spot_of(const SourceObject& object, const ContraptionDesign& design,
                 const level::Level& level) {
  TilePos at = place_of(object, level);
  // A plate is often drawn in the floor that it lies on.
  const auto is_sunk = [&] {
    return design.yields_to(level::Force::tread) &&
           (is_solid(level.tile(at)) || is_one_way(level.tile(at)));
  };
  if (is_sunk()) --at.y;
  if (is_sunk() || (is_solid(level.tile(at)) && level.tile(at) != Tile::solid_cracked)) {
    object.refuse(fmt::format("is inside a solid tile, at {},{}; move it into the open",
                              object.tile().x, object.tile().y));
  }
  return {at.x, at.y};
}

/// Away from a wall, or down a slope.
int natural_facing(TileRect area, const level::Level& level) {
  const auto falls_to_left = [&](TilePos offset) {
    const level::Profile ground = profile_of(level.tile(TilePos{area.x, area.y} + offset));
    return ground.left_halves < ground.right_halves;
  };
  const bool leftward = backs_onto_right(area, level) || falls_to_left({0, 0}) ||
                        falls_to_left({0, 1}) || falls_to_left({-1, 1});
  return leftward ? -1 : 1;
}

bool overlap(TileRect one, TileRect other) { return box_of(one).overlaps(box_of(other)); }

}  // namespace

std::string ContraptionReader::listed_types() {
  return fmt::format("{}, {}, {}",
                     listed_names<level::ContraptionKind>(0, level::kPlacedContraptionKinds),
                     fmt::join(level::kThingNames, ", "), kDarkType);
}

bool ContraptionReader::add(const SourceObject& object) {
  if (const auto kind = level::contraption_named(object.type())) {
    add_contraption(*kind, object);
  } else if (const auto thing = enum_named<level::ThingKind>(level::kThingNames, object.type())) {
    map_->need_room(level_->things.size(), level::kMostThings, "things to carry");
    level_->things.push_back({*thing, place_of(object, *level_)});
  } else if (object.type() == kDarkType) {
    add_dark(object);
  } else {
    return false;
  }
  return true;
}

void ContraptionReader::add_contraption(level::ContraptionKind kind, const SourceObject& object) {
  map_->need_room(level_->contraptions.size(), level::kMostContraptions, "contraptions");
  const ContraptionDesign& design = design_of(kind);
  const TileRect area =
      design.at_rest ? span_of(object, design, *level_) : spot_of(object, design, *level_);
  const int facing = read_facing(object, has_facing(kind) ? natural_facing(area, *level_) : 1);
  level_->contraptions.push_back({kind, area, object.name(), facing});
  labels_.push_back(object.label());
}

void ContraptionReader::add_dark(const SourceObject& object) {
  const TileRect area = level_->darks.emplace_back(object.area());
  dark_tiles_ += static_cast<std::size_t>(area.width) * area.height;
  if (dark_tiles_ > kMostLayersOfDark * level_->tiles.values().size()) {
    object.refuse(
        fmt::format("makes the darks' areas add up to more than {} times the map's, which is the "
                    "limit",
                    kMostLayersOfDark));
  }
}

void ContraptionReader::finish() {
  refuse_overlaps();
  join_the_unnamed();
  join_by_name();
  for (const Contraption& contraption : level_->contraptions) {
    if (design_of(contraption.kind).at_rest) level_->tiles.fill(contraption.area, Tile::air);
  }
}

/// A control with no name works each gate, trapdoor and bridge that has none, as with keys and
/// doors.
void ContraptionReader::join_the_unnamed() {
  const auto is_unnamed_control = [](const Contraption& contraption) {
    return contraption.name.empty() && design_of(contraption.kind).controls;
  };
  if (std::ranges::none_of(level_->contraptions, is_unnamed_control)) return;
  for (Contraption& contraption : level_->contraptions) {
    const ContraptionDesign& design = design_of(contraption.kind);
    if (contraption.name.empty() && (design.controls || design.at_rest))
      contraption.name = kUnnamed;
  }
}

void ContraptionReader::join_by_name() {
  std::set<std::string> controls;
  std::set<std::string> worked;
  for (const Contraption& contraption : level_->contraptions) {
    const ContraptionDesign& design = design_of(contraption.kind);
    if (design.controls) controls.insert(contraption.name);
    if (design.yields_to(level::Force::control)) worked.insert(contraption.name);
  }
  // Any other name is only its maker's note, and must not park the mover.
  for (level::Mover& mover : level_->movers) {
    if (!controls.contains(mover.name)) mover.name.clear();
    worked.insert(mover.name);
  }
  for (std::size_t index = 0; index < level_->contraptions.size(); ++index) {
    const Contraption& contraption = level_->contraptions[index];
    if (!design_of(contraption.kind).controls || worked.contains(contraption.name)) continue;
    refuse(index,
           fmt::format("{} and works nothing; give it the Name of a gate, trapdoor, "
                       "rope_bridge, drawbridge, rock, boulder, lamp, bell or mover",
                       contraption.name == kUnnamed ? "has no name"
                                                    : "is named " + excerpt(contraption.name)));
  }
}

void ContraptionReader::refuse_overlaps() const {
  const std::vector<Contraption>& contraptions = level_->contraptions;
  for (std::size_t index = 0; index < contraptions.size(); ++index) {
    const TileRect area = contraptions[index].area;
    for (const level::Door& door : level_->doors) {
      if (!overlap(area, door.area)) continue;
      refuse(index, fmt::format("overlaps the {} door at {},{}; move one of them",
                                colour_name(*level_, door.colour), door.area.x, door.area.y));
    }
    for (std::size_t other = 0; other < index; ++other) {
      if (overlap(area, contraptions[other].area))
        refuse(index, fmt::format("overlaps {}; move one of them", labels_[other]));
    }
  }
}

void ContraptionReader::refuse(std::size_t contraption, std::string_view complaint) const {
  map_->refuse(fmt::format("{} {}", labels_[contraption], complaint));
}

}  // namespace hollowrun::formats
