#include "secrets/ways_in.hpp"

#include <algorithm>
#include <array>

#include "hollowrun/core/flood.hpp"
#include "things/things.hpp"

namespace hollowrun::gen {
namespace {

using level::ContraptionKind;
using level::Secret;
using level::Tile;

// clang-format off
constexpr std::array kBehindFalseWalls{
    Chamber{"#####....##|"
            "####......#|"
            "###........|"
            ".......*...|"
            "....../#\\..", 4},
    Chamber{".....#####|"
            ".........#|"
            "###\\......|"
            "####\\..*..", 1},
    Chamber{"####.....#|"
            "###....*..|"
            "###...####|"
            "......####|"
            "......####", 4},
    Chamber{"###....#|"
            "###.....|"
            "........|"
            ".....*..", 3},
    Chamber{"##...#|"
            "......|"
            "....*.", 2}};
constexpr std::array kCubbyholes{
    Chamber{"....|"
            "..*.", 1}};
constexpr std::array kBehindCrackedWalls{
    Chamber{"####....#|"
            "%%.......|"
            "%%.......|"
            "%%....*..", 3},
    Chamber{"%%...#|"
            "%%....|"
            "%%..*.", 2}};
constexpr std::array kSumps{
    Chamber{"#####.....#|"
            "####.......|"
            "####.....*.|"
            "####WWW####|"
            "####WWW####|"
            "WWWWWWW####|"
            "WWWWWW#####", 6, 1},
    Chamber{"###....#|"
            "##......|"
            "##....*.|"
            "##WW####|"
            "WWWW####|"
            "WWWW####", 5, 1},
    Chamber{"##.....|"
            "##...*.|"
            "##WW###|"
            "WWWW###|"
            "WWWW###", 4, 1}};
// clang-format on

constexpr int kClearOfExitTiles = 12;
constexpr int kClearOfContraptionsTiles = 6;
constexpr int kPoolWidthTiles = 3;
constexpr Range kTorchTiles{5, 8};  // From the pod, whose blast does not reach so far.
constexpr int kBoulderRunTiles = 4;
constexpr int kShortcutHeightTiles = 3;
constexpr Range kShortcutTiles{3, 14};
constexpr int kFarthestStepDownTiles = 2;
constexpr int kLeastSavingTiles = 40;
constexpr int kLongestWayRoundTiles = 90;  // Each way from the shortcut, that is looked through.

/// Where someone stands with a wall ahead, and nothing in the way.
bool is_wall_foot(const Dig& dig, Face face) {
  const Land& land = dig.land;
  return land.tile(face.ahead(1)) == Tile::solid && land.mark(face.before).floor &&
         land.is_air(face.span(-1, 0, -1, 2)) && !land.mark(face.before).filled &&
         dig.is_quiet(face.before);
}

/// One that is near might be set off, or need the floor.
bool is_by_contraption(const Land& land, TilePos at) {
  return std::ranges::any_of(land.level.contraptions, [&](const level::Contraption& contraption) {
    return contraption.area.grown(kClearOfContraptionsTiles).contains(at);
  });
}

/// What breaks a wall, and comes back if it is wasted.
struct Breaker {
  bool is_boulder = false;
  TilePos at;  // The boulder, or the torch to throw at a pod by the wall.
};

std::optional<Breaker> find_breaker(const Dig& dig, Face face) {
  const Land& land = dig.land;
  if (!suits_contraption(land, face.before) || is_by_contraption(land, face.before))
    return std::nullopt;
  const TilePos boulder = face.ahead(-kBoulderRunTiles);
  if (dig.random.percent(50) && land.is_free_floor(face.span(-kBoulderRunTiles - 1, 0, 0, 1)) &&
      land.is_air(face.span(-kBoulderRunTiles - 1, 0, -2, 2)) && suits_contraption(land, boulder))
    return Breaker{true, boulder};
  std::optional<TilePos> at = face.before;
  for (int steps = 0; at && steps <= kTorchTiles.most; ++steps) {
    if (!land.is_air({at->x, at->y - 2, 1, 2})) break;
    if (steps >= kTorchTiles.least && suits_contraption(land, *at)) return Breaker{false, *at};
    at = next_on_floor(land, *at, -face.way);
  }
  return std::nullopt;
}

void put_breaker(Land& land, Face face, Breaker breaker) {
  if (breaker.is_boulder) {
    add_contraption(land, ContraptionKind::boulder, breaker.at, "", face.way);
    land.take(face.span(-kBoulderRunTiles, 0, 0, 1));
    return;
  }
  add_contraption(land, ContraptionKind::pod, face.before);
  land.level.things.push_back({level::ThingKind::torch, breaker.at});
  land.fill({breaker.at.x, breaker.at.y});
}

/// How far it is through the air, past no door; none if no way is near.
std::optional<int> way_round(const Land& land, TilePos from, TilePos to) {
  const TileRect near = TileRect{from.x, from.y}.grown(kLongestWayRoundTiles);
  const TilePos corner{near.x, near.y};
  Grid<int> steps(near.width, near.height, kUnreached);
  for (const level::Door& door : land.level.doors)
    steps.fill({door.area.x - near.x, door.area.y - near.y, door.area.width, door.area.height}, 0);
  flood(steps, {from - corner},
        [&](TilePos at, TilePos way) { return !is_solid(land.tile(corner + at + way)); });
  const int count = steps[to - corner];
  return count > 0 ? std::optional(count) : std::nullopt;
}

}  // namespace

bool Dig::is_quiet(TilePos at) const {
  const auto is_near = [&](TileRect area) { return area.grown(1).contains(at); };
  return !land.level.exit.grown(kClearOfExitTiles).contains(at) &&
         !plan.in_arena(land.mark(at).cell()) &&
         std::ranges::none_of(land.encounters, is_near, &Encounter::area) &&
         std::ranges::none_of(land.pieces, is_near, &PlacedPiece::area) &&
         std::ranges::none_of(land.level.trials, is_near, &level::Trial::area);
}

std::optional<Secret> dig_false_wall(const Dig& dig, Face face) {
  if (!is_wall_foot(dig, face)) return std::nullopt;
  if (dig.is_cramped) return dig_chamber(dig.land, face, kCubbyholes);
  // One is tried at each wall, since the smallest would otherwise win nearly every time.
  return dig_chamber(dig.land, face, {&dig.random.pick(kBehindFalseWalls), 1});
}

std::optional<Secret> dig_cracked_wall(const Dig& dig, Face face) {
  if (!is_wall_foot(dig, face)) return std::nullopt;
  const std::optional<Breaker> breaker = find_breaker(dig, face);
  if (!breaker) return std::nullopt;
  const std::optional<Secret> secret = dig_chamber(dig.land, face, kBehindCrackedWalls);
  if (secret) put_breaker(dig.land, face, *breaker);
  return secret;
}

std::optional<Secret> dig_shortcut(const Dig& dig, Face face) {
  Land& land = dig.land;
  if (!is_wall_foot(dig, face)) return std::nullopt;
  int length = 0;
  while (length < kShortcutTiles.most && is_solid(land.tile(face.ahead(length + 1)))) ++length;
  const TilePos beyond = face.ahead(length + 1);
  const TileRect tunnel = face.span(1, length, 1 - kShortcutHeightTiles, kShortcutHeightTiles);
  if (length < kShortcutTiles.least || !land.is_air(face.span(length + 1, length + 1, -1, 2)) ||
      !is_spare_rock(land, {tunnel.x, tunnel.y - 1, tunnel.width, tunnel.height + 2}))
    return std::nullopt;
  const TilePos landing = land.ground_below(beyond);
  const std::optional<Breaker> breaker = find_breaker(dig, face);
  if (!breaker || landing.y - beyond.y > kFarthestStepDownTiles ||
      !land.mark(landing).is_footing() || land.mark(landing).filled || !dig.is_quiet(landing) ||
      way_round(land, face.before, beyond).value_or(0) < length + kLeastSavingTiles)
    return std::nullopt;
  land.level.tiles.fill(tunnel, Tile::solid_cracked);
  land.fill(tunnel.grown(1));
  put_breaker(land, face, *breaker);
  return Secret{.area = tunnel, .heart = middle_of_way(tunnel, land.level.tiles).value_or(beyond)};
}

std::optional<Secret> dig_dive(const Dig& dig, Face face) {
  Land& land = dig.land;
  const TileRect shore = face.span(-kPoolWidthTiles, 0, 0, 1);
  if (!is_wall_foot(dig, face) || !land.is_free_floor(shore) ||
      !land.is_air(face.span(-kPoolWidthTiles, 0, -2, 2)) || is_by_contraption(land, face.before))
    return std::nullopt;
  for (const Chamber& sump : kSumps) {
    // The water is as high inside as out.
    const auto row_length = static_cast<int>(sump.drawing.find('|')) + 1;
    const int depth = sump.sill_row + 1 - static_cast<int>(sump.drawing.find('W')) / row_length;
    if (!is_spare_rock(land, face.span(-kPoolWidthTiles, 0, 1, depth + 1))) continue;
    const std::optional<Secret> secret =
        dig_chamber(land, {face.ahead(0, depth), face.way}, {&sump, 1});
    if (!secret) continue;
    land.level.tiles.fill(face.span(1 - kPoolWidthTiles, 0, 1, depth), Tile::deep_water);
    land.remove_footing(face.span(1 - kPoolWidthTiles, 0, 0, 1));
    land.fill(face.span(-kPoolWidthTiles, 0, 0, depth + 1));
    return secret;
  }
  return std::nullopt;
}

}  // namespace hollowrun::gen
