#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "tiled/level_reader.hpp"
#include "tiled/level_terms.hpp"
#include "tiled/source_object.hpp"

namespace hollowrun::formats {
namespace {

enum class ObjectType : std::uint8_t {
  start,
  exit,
  door,
  key,
  gem,
  pit,
  enemy,
  trap,
  mover,
  lantern,
  heart,
  pebbles,
  trial
};
constexpr std::array<std::string_view, 13> kObjectTypeNames{
    "start", "exit",  "door",    "key",   "gem",     "pit",  "enemy",
    "trap",  "mover", "lantern", "heart", "pebbles", "trial"};

constexpr std::size_t kMostMapKeys = 256;
constexpr std::size_t kMostMapTrials = 1000;
constexpr int kLongestLaneTiles = 32;
constexpr int kWidestMoverTiles = 16;

level::Timing read_timing(const SourceObject& object, level::Timing timing) {
  timing.period_ticks = object.integer_or("period", timing.period_ticks,
                                          level::kShortestPeriodTicks, level::kCycleTicks);
  if (level::kCycleTicks % timing.period_ticks != 0) {
    object.refuse(fmt::format("has the period {}; it must divide {}, as 96, 128 and 192 do",
                              timing.period_ticks, level::kCycleTicks));
  }
  timing.phase_ticks = object.integer_or("phase", 0, 0, level::kCycleTicks);
  return timing;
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

[[noreturn]] void refuse_turned(const SourceObject& object) {
  object.refuse(
      "is a tile that is upside down or on its side, which is not supported; in Tiled, set its "
      "Rotation to 0 and untick its vertical flip");
}

class ObjectReader {
 public:
  ObjectReader(const SourceMap& map, level::Level& level) : map_(&map), level_(&level) {}

  void add(const SourceObject& object) {
    // An object with no type is a note, unless the type was typed into its Name field.
    const bool typed = !object.type().empty();
    const auto type =
        enum_named<ObjectType>(kObjectTypeNames, typed ? object.type() : object.name());
    if (type) return add(*type, object);
    if (!typed) return;
    object.refuse(fmt::format("has an unknown type; use one of {}, or move it to another layer",
                              fmt::join(kObjectTypeNames, ", ")));
  }

  void finish() {
    need_one(starts_, "start");
    need_one(exits_, "exit");
    assign_colours(*map_, door_colours_, key_colours_, *level_);
  }

 private:
  void add(ObjectType type, const SourceObject& object) {
    switch (type) {
      case ObjectType::start:
        ++starts_;
        level_->start = place_of(object);
        break;
      case ObjectType::exit:
        ++exits_;
        level_->exit = area_of(object);
        break;
      case ObjectType::door:
        limit(level_->doors.size(), level::kMostDoors, "doors");
        level_->doors.push_back({0, area_of(object)});
        door_colours_.push_back(colour_of(object));
        break;
      case ObjectType::key:
        limit(level_->keys.size(), kMostMapKeys, "keys");
        level_->keys.push_back({0, place_of(object)});
        key_colours_.push_back(colour_of(object));
        break;
      case ObjectType::gem: return level_->gems.push_back(place_of(object));
      case ObjectType::pit: return add_pit(object);
      case ObjectType::enemy: return add_enemy(object);
      case ObjectType::trap: return add_trap(object);
      case ObjectType::mover: return add_mover(object);
      case ObjectType::lantern: return level_->lanterns.push_back(place_of(object));
      case ObjectType::heart:
        return level_->items.push_back({level::ItemKind::heart, place_of(object)});
      case ObjectType::pebbles:
        return level_->items.push_back({level::ItemKind::pebbles, place_of(object)});
      case ObjectType::trial: return add_trial(object);
    }
  }

  /// A point that was snapped to a floor means the tile above the floor.
  TilePos place_of(const SourceObject& object) const {
    const TilePos at = object.tile();
    const bool is_floor = is_solid(level_->tiles[at]) || is_one_way(level_->tiles[at]);
    return is_floor && at.y > 0 && object.is_between_rows() ? TilePos{at.x, at.y - 1} : at;
  }

  TileRect area_of(const SourceObject& object) const {
    const TileRect area = object.area();
    if (area.width > 1 || !object.is_between_rows()) return area;
    const TilePos at = place_of(object);
    return {at.x, at.y, 1, 1};
  }

  static std::string colour_of(const SourceObject& object) {
    return object.name().empty() ? "unnamed" : object.name();
  }

  void add_pit(const SourceObject& object) {
    const TileRect area = level_->pits.emplace_back(area_of(object));
    pit_tiles_ += static_cast<std::size_t>(area.width) * area.height;
    if (pit_tiles_ > level_->tiles.values().size()) {
      object.refuse("makes the pits' areas add up to more than the map's, which is the limit");
    }
  }

  void add_trial(const SourceObject& object) {
    limit(level_->trials.size(), kMostMapTrials, "trials");
    const TileRect area = object.area();
    const auto offset = [&](std::string_view property, int fallback) {
      return object.integer_or(property, fallback, -kWidestMapTiles, kWidestMapTiles);
    };
    TilePos start{area.x + offset("start_x", 0), area.y};
    while (start.y < area.bottom() - 1 && !has_footing(start)) ++start.y;
    start.y = area.y + offset("start_y", start.y - area.y);
    if (!has_footing(start)) {
      object.refuse(fmt::format(
          "starts at {},{}, where nobody can stand; set its start_x and start_y, which count "
          "tiles from its top left corner",
          start.x, start.y));
    }
    level_->trials.push_back({area, start});
  }

  bool has_footing(TilePos at) const {
    const level::Tile here = level_->tile(at);
    const level::Tile below = level_->tile(at + TilePos{0, 1});
    const bool harms = here == level::Tile::spikes || here == level::Tile::lava;
    return !harms && !is_solid(here) && !is_solid(level_->tile(at - TilePos{0, 1})) &&
           (is_slope(here) || is_solid(below) || is_one_way(below));
  }

  void add_enemy(const SourceObject& object) {
    limit(level_->enemies.size(), kMostMapEnemies, "enemies");
    if (object.name().empty()) object.refuse("has no name; an enemy's name is its kind");
    level_->enemies.push_back({object.name(), place_of(object), read_facing(object, -1)});
  }

  void add_trap(const SourceObject& object) {
    const std::optional<level::TrapKind> kind = level::trap_named(object.name());
    if (!kind) {
      object.refuse(fmt::format("is named {}; a trap's name is its kind: {}",
                                excerpt(object.name()),
                                listed_names<level::TrapKind>(0, level::kTrapKinds)));
    }
    const bool strikes_sideways = design_of(*kind).bed == level::TrapBed::wall;
    const Orientation lies = object.orientation();
    if (lies.on_its_side || (lies.upside_down && !strikes_sideways)) refuse_turned(object);
    level::Trap trap{.kind = *kind, .at = place_of(object)};
    const bool backs_onto_right = strikes_sideways &&
                                  is_rock(level_->tile(trap.at + TilePos{1, 0})) &&
                                  !is_rock(level_->tile(trap.at - TilePos{1, 0}));
    trap.facing = read_facing(object, backs_onto_right ? -1 : 1);
    trap.reach_tiles =
        object.integer_or("reach", natural_reach_tiles(trap, level_->tiles), 1, kLongestLaneTiles);
    trap.timing = read_timing(object, trap.timing);
    need_inside(lane_of(trap), object, "reaches outside the map; lower its reach");
    level_->traps.push_back(trap);
  }

  void add_mover(const SourceObject& object) {
    if (!object.orientation().is_upright()) refuse_turned(object);
    const TileRect area = object.area();
    if (area.width > kWidestMoverTiles) {
      object.refuse(fmt::format("is past the limit of {} tiles wide", kWidestMoverTiles));
    }
    const auto travel = [&](std::string_view property) {
      return object.integer_or(property, 0, -level::kLongestTripTiles, level::kLongestTripTiles);
    };
    level::Mover mover{{area.x, area.y}, area.width, {travel("travel_x"), travel("travel_y")}};
    mover.timing = read_timing(object, mover.timing);
    need_inside(track_of(mover), object, "travels outside the map");
    level_->movers.push_back(mover);
  }

  void need_inside(TileRect area, const SourceObject& object, std::string_view complaint) const {
    const bool inside = level_->tiles.contains({area.x, area.y}) &&
                        level_->tiles.contains({area.right() - 1, area.bottom() - 1});
    if (!inside) object.refuse(complaint);
  }

  void need_one(int count, std::string_view type) const {
    if (count == 1) return;
    map_->refuse(fmt::format(R"(the object layer "objects" needs one "{}" object, and has {})",
                             type, count));
  }

  void limit(std::size_t count, std::size_t most, std::string_view what) const {
    if (count >= most) map_->refuse(fmt::format("past the limit of {} {}", most, what));
  }

  const SourceMap* map_;
  level::Level* level_;
  int starts_ = 0;
  int exits_ = 0;
  std::size_t pit_tiles_ = 0;
  std::vector<std::string> door_colours_;
  std::vector<std::string> key_colours_;
};

}  // namespace

void read_objects(SourceMap& map, level::Level& level) {
  ObjectReader reader(map, level);
  for_each_object(map, kObjectLayer, [&](const SourceObject& object) { reader.add(object); });
  reader.finish();
}

}  // namespace hollowrun::formats
