#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/core/grid.hpp"
#include "hollowrun/level/clockwork.hpp"
#include "hollowrun/level/contraption.hpp"
#include "hollowrun/level/decor.hpp"
#include "hollowrun/level/goal.hpp"
#include "hollowrun/level/keys.hpp"
#include "hollowrun/level/maze.hpp"
#include "hollowrun/level/moods.hpp"
#include "hollowrun/level/moves.hpp"
#include "hollowrun/level/secret.hpp"
#include "hollowrun/level/tile.hpp"

namespace hollowrun::level {

struct Spawn {
  std::string kind;
  TilePos at;
  int facing = -1;
  std::optional<int> carries;  // The colour of the key on its collar.
  /// A guard walks to and fro between `at` and the spot this far to its right. With 0 it wanders.
  int patrol_tiles = 0;
  bool asleep = false;  // Until it is struck, or the last key is taken.

  friend bool operator==(const Spawn&, const Spawn&) = default;
};

enum class ItemKind : std::uint8_t { heart, pebbles, prize };

struct Price {
  int gems = 0;
  int hearts = 0;

  friend bool operator==(const Price&, const Price&) = default;
};

struct Item {
  ItemKind kind = ItemKind::heart;
  TilePos at;
  Price price;
  const Prize* prize = nullptr;  // Only of that kind, which always has a price.

  /// It is bought with up, and not taken by a touch.
  bool is_offer() const { return price != Price{}; }
  friend bool operator==(const Item&, const Item&) = default;
};

/// An optional stretch that is really hard. A pit in it costs nothing, and leads back to `start`.
struct Trial {
  TileRect area;
  TilePos start;

  friend bool operator==(const Trial&, const Trial&) = default;
};

/// A level, unchanging during play. Whatever stands on the ground is placed by the tile that its
/// feet are in.
struct Level {
  std::string seed = "hand-made";
  std::string zone = "meadow";
  Grid<Tile> tiles;
  /// The size of `tiles`: 1 where there is cave behind, and it is dark; 0 under the sky.
  Grid<std::uint8_t> underground;

  TilePos start;
  TileRect exit;
  std::vector<Door> doors;
  std::vector<Key> keys;
  /// A hand-made map's own names for colours that are not in kColourNames; otherwise empty.
  std::array<std::string, kKeyColours> colour_aliases;
  std::vector<TilePos> gems;
  std::vector<Item> items;
  std::vector<TilePos> lanterns;
  /// The bottom row of a pit acts as spikes wherever it is air.
  std::vector<TileRect> pits;
  std::vector<Trap> traps;
  std::vector<Mover> movers;
  std::vector<Spawn> enemies;
  std::vector<Trial> trials;
  std::vector<Contraption> contraptions;
  std::vector<Thing> things;
  /// Where it is pitch dark, but for the light of lamps and torches.
  std::vector<TileRect> darks;
  std::vector<Secret> secrets;
  Moves moves;
  Moods moods;
  bool tidal = false;  // Its deep water is the sea.
  Goal goal = Goal::keys;
  /// The colours of those `keys` that are the goal's objectives: an idol, captives, beacons.
  KeySet objectives = 0;
  const Outlaw* outlaw = nullptr;  // What a hunter with plates is called here, and its traits.

  Maze maze;
  Decor decor;

  /// Outside the map is solid.
  Tile tile(TilePos at) const { return tiles.value_or(at, Tile::solid); }
  bool is_objective(int colour) const { return (objectives & key_bit(colour)) != 0; }
  /// The exit is sealed until it is.
  bool is_goal_met(KeySet held) const { return (held & objectives) == objectives; }
  /// Whether all of it is pitch dark.
  bool is_night() const { return moods.has(Mood::blackout) || goal == Goal::beacons; }
  friend bool operator==(const Level&, const Level&) = default;
};

std::string_view colour_name(const Level& level, int colour);

/// The tiles that light a lantern when touched.
constexpr TileRect lantern_post(TilePos lantern) { return {lantern.x, lantern.y - 1, 1, 2}; }

/// Its `darks`, or at night the whole of it.
std::vector<TileRect> darks_of(const Level& level);

/// The doors that these keys open.
DoorSet doors_opened_by(const Level& level, KeySet keys);

/// Covers everything that affects play, and nothing that is only seen.
std::uint64_t play_hash(const Level& level);

}  // namespace hollowrun::level
