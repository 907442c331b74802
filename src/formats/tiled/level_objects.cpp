#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "tiled/contraption_reader.hpp"
#include "tiled/level_reader.hpp"
#include "tiled/level_terms.hpp"
#include "tiled/placing.hpp"
#include "tiled/secret_reader.hpp"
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
  trial,
  objective,
  offer
};
constexpr std::array<std::string_view, 15> kObjectTypeNames{
    "start", "exit",    "door",  "key",     "gem",   "pit",       "enemy", "trap",
    "mover", "lantern", "heart", "pebbles", "trial", "objective", "offer"};

constexpr std::size_t kMostMapKeys = 256;
constexpr std::size_t kMostMapTrials = 1000;
constexpr int kLongestLaneTiles = 32;
constexpr int kWidestMoverTiles = 16;
constexpr level::Price kHighestPrice{999, 9};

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

[[noreturn]] void refuse_turned(const SourceObject& object) {
  object.refuse(
      "is a tile that is upside down or on its side, which is not supported; in Tiled, set its "
      "Rotation to 0 and untick its vertical flip");
}

class ObjectReader {
 public:
  ObjectReader(const SourceMap& map, level::Level& level)
      : map_(&map), level_(&level), contraptions_(map, level), secrets_(map, level) {}

  void add(const SourceObject& object) {
    // An object with no type is a note, unless the type was typed into its Name field.
    const bool typed = !object.type().empty();
    const auto type =
        enum_named<ObjectType>(kObjectTypeNames, typed ? object.type() : object.name());
    if (type) return add(*type, object);
    if (!typed || contraptions_.add(object) || secrets_.add(object)) return;
    object.refuse(
        fmt::format("has an unknown type; use one of {}, {}, {}, {}, or move it to another layer",
                    fmt::join(kObjectTypeNames, ", "), ContraptionReader::listed_types(),
                    kSecretType, kPrizeType));
  }

  void finish() {
    need_one(starts_, "start");
    need_one(exits_, "exit");
    assign_colours(*map_, door_colours_, key_colours_, *level_);
    mark_objectives();
    hand_out_keys(*map_, carriers_, *level_);
    contraptions_.finish();
    secrets_.finish();
  }

 private:
  void add(ObjectType type, const SourceObject& object) {
    switch (type) {
      case ObjectType::start:
        ++starts_;
        level_->start = place_of(object, *level_);
        break;
      case ObjectType::exit:
        ++exits_;
        level_->exit = area_of(object, *level_);
        break;
      case ObjectType::door:
        map_->need_room(level_->doors.size(), level::kMostDoors, "doors");
        level_->doors.push_back({0, area_of(object, *level_)});
        door_colours_.push_back(colour_of(object));
        break;
      case ObjectType::key:
        map_->need_room(level_->keys.size(), kMostMapKeys, "keys");
        level_->keys.push_back({0, place_of(object, *level_)});
        key_colours_.push_back(colour_of(object));
        break;
      case ObjectType::objective: return add_objective(object);
      case ObjectType::gem: return level_->gems.push_back(place_of(object, *level_));
      case ObjectType::pit: return add_pit(object);
      case ObjectType::enemy: return add_enemy(object);
      case ObjectType::trap: return add_trap(object);
      case ObjectType::mover: return add_mover(object);
      case ObjectType::lantern: return level_->lanterns.push_back(place_of(object, *level_));
      case ObjectType::heart:
        return level_->items.push_back({level::ItemKind::heart, place_of(object, *level_)});
      case ObjectType::pebbles:
        return level_->items.push_back({level::ItemKind::pebbles, place_of(object, *level_)});
      case ObjectType::trial: return add_trial(object);
      case ObjectType::offer: return add_offer(object);
    }
  }

  static std::string colour_of(const SourceObject& object) {
    return object.name().empty() ? std::string(kUnnamed) : object.name();
  }

  /// Unlike keys, two of one name are both needed.
  void add_objective(const SourceObject& object) {
    map_->need_room(objectives_.size(), level::kKeyColours, "objectives");
    if (level_->goal == level::Goal::keys)
      object.refuse(R"(needs the map property "goal", to say what it is)");
    std::string name = object.name().empty() ? "objective" : object.name();
    const auto is_namesake = [&](std::size_t other) { return key_colours_[other] == name; };
    if (std::ranges::any_of(objectives_, is_namesake))
      name += fmt::format(" {}", objectives_.size() + 1);
    objectives_.push_back(level_->keys.size());
    level_->keys.push_back({0, place_of(object, *level_)});
    key_colours_.push_back(std::move(name));
  }

  void mark_objectives() const {
    if (level_->goal != level::Goal::keys && objectives_.empty()) {
      map_->refuse(fmt::format(R"(the goal {} needs an "objective" object, and the map has none)",
                               name_of(level_->goal)));
    }
    for (const std::size_t index : objectives_) {
      if (std::ranges::count(key_colours_, key_colours_[index]) > 1) {
        map_->refuse(fmt::format("an objective and a key are both named {}; rename one",
                                 excerpt(key_colours_[index])));
      }
      level_->objectives |= level::key_bit(level_->keys[index].colour);
    }
  }

  void add_offer(const SourceObject& object) {
    const level::Item offer{
        enum_named<level::ItemKind>(kItemTypes, object.name()).value_or(level::ItemKind::prize),
        place_of(object, *level_),
        {object.integer_or("gems", 0, 0, kHighestPrice.gems),
         object.integer_or("hearts", 0, 0, kHighestPrice.hearts)},
        level::prize_named(object.name())};
    if (offer.kind == level::ItemKind::prize &&
        (offer.prize == nullptr || offer.prize->charm == level::Charm::feather)) {
      object.refuse(fmt::format(
          "is named {}; an offer's name is heart, pebbles, or that of any prize but the feather",
          excerpt(object.name())));
    }
    if (!offer.is_offer()) object.refuse(R"(has no price; set its "gems" or its "hearts")");
    level_->items.push_back(offer);
  }

  void add_pit(const SourceObject& object) {
    const TileRect area = level_->pits.emplace_back(area_of(object, *level_));
    pit_tiles_ += static_cast<std::size_t>(area.width) * area.height;
    if (pit_tiles_ > level_->tiles.values().size()) {
      object.refuse("makes the pits' areas add up to more than the map's, which is the limit");
    }
  }

  void add_trial(const SourceObject& object) {
    map_->need_room(level_->trials.size(), kMostMapTrials, "trials");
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
    map_->need_room(level_->enemies.size(), kMostMapEnemies, "enemies");
    if (object.name().empty()) object.refuse("has no name; an enemy's name is its kind");
    const level::Spawn spawn{
        .kind = object.name(),
        .at = place_of(object, *level_),
        .facing = read_facing(object, -1),
        .patrol_tiles = object.integer_or("patrol", 0, -kWidestMapTiles, kWidestMapTiles),
        .asleep = object.flag("asleep")};
    need_inside({spawn.at.x + spawn.patrol_tiles, spawn.at.y}, object,
                "patrols outside the map; shorten its patrol");
    if (std::string colour = object.text("carries"); !colour.empty())
      carriers_.push_back({level_->enemies.size(), std::move(colour), object.label()});
    level_->enemies.push_back(spawn);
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
    level::Trap trap{.kind = *kind, .at = place_of(object, *level_)};
    const bool leftward = strikes_sideways && backs_onto_right({trap.at.x, trap.at.y}, *level_);
    trap.facing = read_facing(object, leftward ? -1 : 1);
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
    mover.name = object.name();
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

  const SourceMap* map_;
  level::Level* level_;
  ContraptionReader contraptions_;
  SecretReader secrets_;
  int starts_ = 0;
  int exits_ = 0;
  std::size_t pit_tiles_ = 0;
  std::vector<std::string> door_colours_;
  std::vector<std::string> key_colours_;
  std::vector<std::size_t> objectives_;  // Indices of keys.
  std::vector<Carrier> carriers_;
};

}  // namespace

void read_objects(SourceMap& map, level::Level& level) {
  ObjectReader reader(map, level);
  for_each_object(map, kObjectLayer, [&](const SourceObject& object) { reader.add(object); });
  reader.finish();
}

}  // namespace hollowrun::formats
