#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/mood_list.hpp"
#include "hollowrun/formats/move_list.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/gen/generate.hpp"
#include "tiled/level_reader.hpp"
#include "tiled/level_terms.hpp"
#include "tiled/source_object.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kLargestMapBytes = 64 * kMebibyte;
constexpr int kWidestLandmarkTiles = 256;
constexpr std::size_t kMostMapCaves = 256;

void add_cave(const SourceObject& object, SourceMap& map, level::Level& level) {
  // So that an export still opens when it is given another zone.
  if (const std::string zone = object.text("zone"); !zone.empty() && zone != level.zone) return;
  map.need_room(level.decor.caves.size(), kMostMapCaves, "caves");
  level.decor.caves.push_back({object.name(), object.free_area()});
}

void add_decor(const SourceObject& object, SourceMap& map, level::Level& level) {
  level::Decor& decor = level.decor;
  if (object.type() == "cave") {
    add_cave(object, map, level);
  } else if (object.type() == "landmark") {
    const TileRect area = object.free_area();
    if (area.width > kWidestLandmarkTiles || area.height > kWidestLandmarkTiles) {
      object.refuse(fmt::format("is past the limit of {} tiles each way", kWidestLandmarkTiles));
    }
    decor.landmarks.push_back({object.name(), area});
  } else if (object.type() == "prompt") {
    decor.prompts.push_back({object.name(), object.free_area()});
  } else if (object.type() == "signpost") {
    level::Signpost post{object.tile()};
    const std::string arms = object.text("arms");
    try {
      post.pointers = read_arms(arms);
    } catch (const InputError& error) {
      object.refuse(fmt::format("has bad arms: {}", error.what()));
    }
    decor.signposts.push_back(std::move(post));
  }
}

/// An export keeps its maze and props until its rock or doors are edited.
void read_maze_and_props(const SourceMap& map, level::Level& level) {
  const Json fingerprint = map.property("fingerprint");
  if (!fingerprint.exists() || fingerprint.spelling() != fingerprint_of(level)) {
    level.decor.props = gen::prop_spots(level);
    return;
  }
  try {
    level.maze = read_maze(map.property("maze").spelling());
    level.decor.props = read_props(map.property("props").spelling(), map.bounds());
  } catch (const InputError& error) {
    map.refuse(fmt::format(R"(the map property "maze" or "props" is damaged ({}); to do without )"
                           R"(them, delete the property "fingerprint")",
                           error.what()));
  }
}

level::Moves read_moves(const SourceMap& map) {
  const std::string list = map.property("moves").spelling();
  if (folded(list).empty()) return {};
  if (const auto moves = parse_move_list(list)) return *moves;
  map.refuse(
      fmt::format(R"(the map property "moves" takes {}, not {})", kMoveListForm, excerpt(list)));
}

level::Goal read_goal(const SourceMap& map) {
  const std::string name = map.property("goal").spelling();
  if (folded(name).empty()) return level::Goal::keys;
  if (const auto goal = level::goal_named(folded(name))) return *goal;
  map.refuse(fmt::format(R"(the map property "goal" takes one of {}, not {})",
                         listed_names<level::Goal>(0, level::kGoalKinds), excerpt(name)));
}

const level::Outlaw* read_outlaw(const SourceMap& map) {
  const std::string name = map.property("outlaw").spelling();
  if (folded(name).empty()) return nullptr;
  std::vector<std::string_view> names;
  for (const level::Outlaw& outlaw : level::outlaws()) {
    if (outlaw.name == folded(name)) return &outlaw;
    names.push_back(outlaw.name);
  }
  map.refuse(fmt::format(R"(the map property "outlaw" takes one of {}, not {})",
                         fmt::join(names, ", "), excerpt(name)));
}

level::Moods read_moods(const SourceMap& map) {
  const std::string list = map.property("moods").spelling();
  if (folded(list).empty()) return {};
  if (const auto moods = parse_mood_list(list)) return *moods;
  map.refuse(
      fmt::format(R"(the map property "moods" takes {}, not {})", mood_list_form(), excerpt(list)));
}

level::Level read_level(SourceMap map) {
  level::Level level = read_bare_level(map);
  read_maze_and_props(map, level);
  return level;
}

}  // namespace

level::Level read_bare_level(SourceMap& map) {
  if (const Json version = map.property("hollowrun");
      version.exists() && version.integer() > kLevelFormatVersion) {
    map.refuse("this map needs a later release of Hollowrun");
  }
  level::Level level;
  if (const Json seed = map.property("seed"); seed.exists()) level.seed = seed.spelling();
  if (std::string zone = folded(map.property("zone").spelling()); !zone.empty()) {
    level.zone = std::move(zone);
  }
  level.moves = read_moves(map);
  level.moods = read_moods(map);
  level.tidal = map.property("tidal").flag_or(false);
  level.goal = read_goal(map);
  level.outlaw = read_outlaw(map);
  read_terrain(map, level);
  read_objects(map, level);
  for_each_object(map, kDecorLayer,
                  [&](const SourceObject& object) { add_decor(object, map, level); });
  return level;
}

level::Level parse_level(std::string_view json, std::string_view name) {
  return read_level({json, name, std::nullopt});
}

level::Level load_level(const std::filesystem::path& file) {
  return read_level({read_file(file, kLargestMapBytes), text_of(file), file.parent_path()});
}

}  // namespace hollowrun::formats
