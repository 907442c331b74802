#include "hollowrun/level/sketch.hpp"

#include <algorithm>
#include <sstream>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::level {
namespace {

// Each list is in the order of what it stands for.
constexpr std::string_view kTileLetters = ".#=/\\^1234I-TM|~:!&WJ%";
constexpr std::string_view kKeyLetters = "rbyg";
constexpr std::string_view kDoorLetters = "RBYG";
constexpr std::string_view kTrapLetters = ">VifC";
constexpr std::string_view kEnemyLetters = "hpvsutecwka";
constexpr std::array kEnemyNames{"hound",  "hopper", "bat",    "slinger", "brute", "tracker",
                                 "sentry", "beetle", "warden", "stalker", "owl"};
constexpr std::string_view kContraptionLetters = "O_H\"Q,lA@FnPZ";
constexpr std::string_view kThingLetters = "56789";

std::optional<int> index_in(std::string_view letters, char letter) {
  const std::size_t index = letters.find(letter);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<int>(index);
}

void add_door_tile(Level& level, int colour, TilePos at) {
  for (Door& door : level.doors) {
    if (door.colour != colour || !door.area.grown(1).contains(at)) continue;
    door.area = stretched_to(door.area, at);
    return;
  }
  level.doors.push_back({colour, {at.x, at.y, 1, 1}});
}

void add_contraption_tile(Level& level, ContraptionKind kind, TilePos at) {
  const ContraptionDesign& design = design_of(kind);
  for (Contraption& other : level.contraptions) {
    if (!design.at_rest || other.kind != kind || !other.area.grown(1).contains(at)) continue;
    other.area = stretched_to(other.area, at);
    return;
  }
  const bool is_joined = design.controls || design.at_rest;
  level.contraptions.push_back({kind, {at.x, at.y}, std::string(is_joined ? kSketchName : "")});
}

void add_object_letter(Level& level, char letter, TilePos at) {
  switch (letter) {
    case ' ': break;
    case 'S': level.start = at; break;
    case 'X': level.exit = {at.x, at.y, 1, 1}; break;
    case '*': level.gems.push_back(at); break;
    case 'L': level.lanterns.push_back(at); break;
    case '+': level.items.push_back({ItemKind::heart, at}); break;
    case 'o': level.items.push_back({ItemKind::pebbles, at}); break;
    case '<': level.traps.push_back({.kind = TrapKind::dart, .at = at, .facing = -1}); break;
    default: throw InputError(std::string("a sketch has the unknown letter '") + letter + "'");
  }
}

void add_letter(Level& level, char letter, TilePos at) {
  if (const auto tile = index_in(kTileLetters, letter)) {
    level.tiles[at] = static_cast<Tile>(*tile);
  } else if (const auto key = index_in(kKeyLetters, letter)) {
    level.keys.push_back({*key, at});
  } else if (const auto door = index_in(kDoorLetters, letter)) {
    add_door_tile(level, *door, at);
  } else if (const auto trap = index_in(kTrapLetters, letter)) {
    level.traps.push_back({.kind = static_cast<TrapKind>(*trap), .at = at});
  } else if (const auto enemy = index_in(kEnemyLetters, letter)) {
    level.enemies.push_back({kEnemyNames.at(*enemy), at});
  } else if (const auto contraption = index_in(kContraptionLetters, letter)) {
    add_contraption_tile(level, static_cast<ContraptionKind>(*contraption), at);
  } else if (const auto thing = index_in(kThingLetters, letter)) {
    level.things.push_back({static_cast<ThingKind>(*thing), at});
  } else {
    add_object_letter(level, letter, at);
  }
}

}  // namespace

Level read_sketch(std::string_view drawing) {
  std::vector<std::string> rows;
  std::istringstream lines{std::string(drawing)};
  for (std::string row; std::getline(lines >> std::ws, row);) rows.push_back(row);
  const auto ragged = [&](const std::string& row) { return row.size() != rows.front().size(); };
  if (rows.empty() || std::ranges::any_of(rows, ragged)) {
    throw InputError("a sketch needs rows of one length");
  }

  Level level;
  level.tiles = Grid<Tile>(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
  level.underground = Grid<std::uint8_t>(level.tiles.width(), level.tiles.height());
  for_each_tile(level.tiles.bounds(), [&](TilePos at) { add_letter(level, rows[at.y][at.x], at); });
  for (Trap& trap : level.traps) trap.reach_tiles = natural_reach_tiles(trap, level.tiles);
  return level;
}

}  // namespace hollowrun::level
