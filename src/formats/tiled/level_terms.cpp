#include "tiled/level_terms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "tiled/source_map.hpp"

namespace hollowrun::formats {
namespace {

using level::Cell;

constexpr int kFirstVersionWithMoves = 2;
constexpr int kFirstVersionWithContraptions = 3;
constexpr int kFirstVersionWithGoals =
    4;  // And with moods, secrets, offers, the sea and more traps.
constexpr int kWidestMazeCells = 256;
constexpr std::size_t kMostArms = 16;
constexpr std::array<std::pair<char, bool Cell::*>, 4> kCellLetters{{{'r', &Cell::passage_right},
                                                                     {'d', &Cell::passage_down},
                                                                     {'o', &Cell::open_space},
                                                                     {'u', &Cell::underground}}};
constexpr std::array<std::string_view, 4> kMountNames{"floor", "ceiling", "left", "right"};
constexpr std::array<std::string_view, 3> kArmTargets{"key", "door", "exit"};
constexpr std::array<std::string_view, 4> kWayNames{"right", "left", "down", "up"};  // kFourWays

int number_between(std::string_view word, int least, int most) {
  const std::optional<int> number = whole_number(word);
  if (number && *number >= least && *number <= most) return *number;
  throw InputError(fmt::format("{} is not a number from {} to {}", excerpt(word), least, most));
}

template <typename Enum, typename Names>
Enum word_among(std::string_view word, const Names& names) {
  if (const auto found = enum_named<Enum>(names, folded(word))) return *found;
  throw InputError(fmt::format("{} is not one of {}", excerpt(word), fmt::join(names, ", ")));
}

Cell read_cell(std::string_view line) {
  Cell cell;
  std::string_view word = take_word(line);
  for (const auto& [letter, flag] : kCellLetters) {
    cell.*flag = word.starts_with(letter);
    if (cell.*flag) word.remove_prefix(1);
  }
  cell.section = number_between(word, 0, level::kMostDoors);
  for (int* field : {&cell.area.x, &cell.area.y, &cell.area.width, &cell.area.height}) {
    *field = number_between(take_word(line), -kWidestMapTiles, kWidestMapTiles);
  }
  return cell;
}

}  // namespace

int format_version_for(const level::Level& level) {
  if (level.goal != level::Goal::keys || level.outlaw != nullptr || level.moods.any() ||
      !level.secrets.empty() || std::ranges::any_of(level.items, &level::Item::is_offer) ||
      level.tidal || std::ranges::any_of(level.traps, [](const level::Trap& trap) {
        return trap.kind >= level::TrapKind::rubble;
      }))
    return kFirstVersionWithGoals;
  const auto has_duties = [](const level::Spawn& enemy) {
    return enemy.carries || enemy.patrol_tiles != 0 || enemy.asleep;
  };
  if (!level.contraptions.empty() || !level.things.empty() || !level.darks.empty() ||
      std::ranges::any_of(level.enemies, has_duties) ||
      std::ranges::count(level.tiles.values(), level::Tile::solid_cracked) > 0) {
    return kFirstVersionWithContraptions;
  }
  return level.moves == level::Moves{} ? 1 : kFirstVersionWithMoves;
}

std::string fingerprint_of(const level::Level& level) {
  std::uint64_t hash = hash_of(0, level.tiles.width());
  for (const level::Tile tile : level.tiles.values()) hash = hash_of(hash, tile);
  for (const level::Door& door : level.doors) {
    hash = hash_of(hash, door.area.x, door.area.y, door.area.width, door.area.height);
  }
  return fmt::format("{:016x}", hash);
}

std::string maze_text(const level::Maze& maze) {
  std::string text = fmt::format("{} {}", maze.width(), maze.height());
  for_each_tile(maze.bounds(), [&](TilePos at) {
    text += '\n';
    for (const auto& [letter, flag] : kCellLetters) {
      if (maze[at].*flag) text += letter;
    }
    const TileRect area = maze[at].area;
    text +=
        fmt::format("{} {} {} {} {}", maze[at].section, area.x, area.y, area.width, area.height);
  });
  return text;
}

level::Maze read_maze(std::string_view text) {
  std::string_view line = take_line(text);
  const int width = number_between(take_word(line), 0, kWidestMazeCells);
  level::Maze maze(width, number_between(take_word(line), 0, kWidestMazeCells));
  for_each_tile(maze.bounds(), [&](TilePos at) {
    maze[at] = read_cell(take_line(text));
    if ((maze[at].passage_right && at.x + 1 == maze.width()) ||
        (maze[at].passage_down && at.y + 1 == maze.height())) {
      throw InputError("a passage leads out of the maze");
    }
  });
  return maze;
}

std::string props_text(const std::vector<level::PropSpot>& props) {
  std::string text;
  for (const level::PropSpot& prop : props) {
    fmt::format_to(std::back_inserter(text), "{} {} {} {} {}\n", prop.at.x, prop.at.y,
                   kMountNames.at(static_cast<int>(prop.mount)), prop.room_tiles, prop.variant);
  }
  return text;
}

std::vector<level::PropSpot> read_props(std::string_view text, TileRect bounds) {
  std::vector<level::PropSpot> props;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    level::PropSpot& prop = props.emplace_back();
    prop.at.x = number_between(take_word(line), 0, bounds.width - 1);
    prop.at.y = number_between(take_word(line), 0, bounds.height - 1);
    prop.mount = word_among<level::Mount>(take_word(line), kMountNames);
    prop.room_tiles = number_between(take_word(line), 0, 8);
    prop.variant = number_between(take_word(line), 0, UINT16_MAX);
  }
  return props;
}

std::string arms_text(const std::vector<level::Pointer>& arms) {
  std::string text;
  for (const level::Pointer& arm : arms) {
    const auto way = std::ranges::find(kFourWays, arm.heading) - kFourWays.begin();
    text += fmt::format("{} {}", kWayNames.at(way), kArmTargets.at(static_cast<int>(arm.to)));
    if (arm.to != level::Pointer::To::exit || arm.colour != 0) {
      text.append(" ") += level::kColourNames.at(arm.colour);
    }
    text += '\n';
  }
  return text;
}

std::vector<level::Pointer> read_arms(std::string_view text) {
  std::vector<level::Pointer> arms;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    const std::string_view way = take_word(line);
    if (way.empty()) continue;
    if (arms.size() == kMostArms) throw InputError(fmt::format("more than {} arms", kMostArms));
    level::Pointer& arm = arms.emplace_back();
    arm.heading = kFourWays.at(word_among<int>(way, kWayNames));
    arm.to = word_among<level::Pointer::To>(take_word(line), kArmTargets);
    const std::string_view colour = take_word(line);
    if (!colour.empty()) arm.colour = word_among<int>(colour, level::kColourNames);
  }
  return arms;
}

}  // namespace hollowrun::formats
